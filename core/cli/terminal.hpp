// Other people's text, made safe to print.
#pragma once

#include <cstdint>
#include <string>

namespace seabattle::cli {

// One line of valid UTF-8, with whatever could steer a terminal spelled out.
std::string escape_for_terminal(std::string bytes);

enum class Keep : std::uint8_t { kStart, kEnd };

// Indented lines, each harmless, and cut to about a screenful.
std::string quoted_block(std::string bytes, Keep keep = Keep::kStart);

}  // namespace seabattle::cli
