#pragma once

#include <cstdint>

namespace seabattle::puzzle {

// A puzzle's level is that of the hardest deduction that it needs; see docs/deductions.md.
enum class Level : std::uint8_t { kEasy, kMedium, kHard };

}  // namespace seabattle::puzzle
