// Untrusted text, made safe to print.
#pragma once

#include <cstdint>
#include <string>

namespace seabattle::cli {

// One line of valid UTF-8, with control characters escaped.
std::string escape_for_terminal(std::string bytes);

enum class Keep : std::uint8_t { kStart, kEnd };

// Indented lines, each escaped, and cut to about one screen.
std::string quoted_block(std::string bytes, Keep keep = Keep::kStart);

}  // namespace seabattle::cli
