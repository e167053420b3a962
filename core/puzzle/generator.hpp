// Makes puzzles; docs/deductions.md explains how.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/progress.hpp"
#include "grid/puzzle.hpp"
#include "puzzle/level.hpp"

namespace seabattle::puzzle {

inline constexpr int kMinMadeSide = 6;
inline constexpr int kMaxMadeSide = 12;

// Throws `bad-level`.
Level read_level(std::string_view name);

// A puzzle of this level with one solution, its lengths longest first. The same for a seed
// everywhere. Throws `bad-argument` for a size out of range, `bad-fleet` for an empty fleet,
// `impossible` if the fleet cannot fit, and `not-found` if a bounded search finds no such puzzle.
Puzzle make_puzzle(Size size, std::vector<int> lengths, Level level, std::uint64_t seed,
                   const Progress& progress = {});

}  // namespace seabattle::puzzle
