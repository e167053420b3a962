// Random choices whose odds are exact, with no rounding.
#pragma once

#include <bit>
#include <cstdint>

#include "base/random.hpp"

namespace seabattle::sampling {

// From 0 to `bound` - 1, by Lemire's method. Random::below divides, which takes longer.
inline int uniform_below(int bound, Random& random) {
  const auto range = static_cast<std::uint32_t>(bound);
  for (;;) {
    const std::uint64_t product = (random.next() >> 32) * range;
    const auto low = static_cast<std::uint32_t>(product);
    if (low >= range || low >= (0 - range) % range) return static_cast<int>(product >> 32);
  }
}

inline std::uint64_t uniform_below(std::uint64_t bound, Random& random) {
  for (;;) {
    const std::uint64_t value = random.next() >> std::countl_zero(bound);
    if (value < bound) return value;
  }
}

// The floor of log2 of a positive number. std::ilogb does not link in the wasm build.
inline int binary_exponent(double value) {
  return static_cast<int>(std::bit_cast<std::uint64_t>(value) >> 52) - 1023;
}

// True with the probability `odds`, or always if that is above 1. Compares its binary digits with
// random ones until they differ.
inline bool coin(double odds, Random& random) {
  constexpr double kBase = 0x1p32;
  while (odds > 0 && odds < 1) odds = odds * kBase - static_cast<double>(random.next() >> 32);
  return odds > 0;
}

}  // namespace seabattle::sampling
