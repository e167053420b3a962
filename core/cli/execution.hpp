// How one run of a program went.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "judge/run.hpp"

namespace seabattle::cli {

using Seconds = std::chrono::duration<double>;

struct Execution {
  enum class End : std::uint8_t {
    kExit,
    kSignal,
    kTimeLimit,
    kOutputLimit,
    // The rest are for an interactive program. The judge stopped it for a broken rule.
    kStopped,
    // As in RunEnd.
    kUnflushed,
    kWaiting,
  };

  End end = End::kExit;
  // The exit code, or the signal.
  int code = 0;
  Seconds time{};
  // If an interactive program was not computing at the time limit, how long its move was overdue.
  Seconds idle_time{};
  // The most resident memory that one of its processes had.
  double peak_bytes = 0;
  std::string output;
  // What it wrote to standard error.
  std::string errors;
  // The files that it made and the judge does not read.
  std::vector<std::string> stray_files;
};

// What core/judge is told of it.
Run run_of(const Execution& execution);

}  // namespace seabattle::cli
