// A running program's processes and what they are doing, as Linux's /proc tells it. On another
// system there are none, and the activity is unknown.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace seabattle::cli {

std::vector<pid_t> find_descendants(pid_t ancestor);

// Makes the caller the parent of each descendant whose own parent dies, so that none is lost.
void adopt_orphans();

enum class Activity : std::uint8_t {
  // A thread computes, or would if it had a processor.
  kRunning,
  // A thread reads the input, and nothing but more input can wake any thread.
  kBlockedOnInput,
  // Anything else, such as a sleep or a timer, or the system does not tell.
  kUnknown,
};

// Of all the descendants of `ancestor`. `input` is the named pipe that they read.
Activity find_activity(pid_t ancestor, const std::filesystem::path& input);

}  // namespace seabattle::cli
