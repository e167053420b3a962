// Why a program ran out of stack.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace seabattle {

enum class Overflow : std::uint8_t {
  // The recursion went far deeper than the input can explain.
  kEndless,
  // The input is large enough to need this depth, so the program may be right.
  kDeep,
  // A few calls filled the stack with their local variables.
  kLargeFrames,
};

// An upper estimate of the cells that an input describes: its length, or the product of its first
// two numbers, as "30000 30000 0" is short but large.
double input_extent(std::string_view input);

// `depth` is the number of calls that were open, where the browser tells it.
Overflow classify_overflow(std::string_view input, std::optional<int> depth);

}  // namespace seabattle
