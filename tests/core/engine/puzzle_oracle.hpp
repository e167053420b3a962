// Solitaire puzzles straight from their rules, sharing no logic with the solver.
#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "grid/position.hpp"
#include "grid/puzzle.hpp"

namespace seabattle::test::puzzle_oracle {

// Tries every way to fill each row.
std::uint64_t count_solutions(const Puzzle& puzzle);
bool is_solution(const Puzzle& puzzle, const Placement& ships);

// Drops the ships at random, leaving out any that find no room, and shows about `clue_percent` of
// the cells.
Puzzle planted_puzzle(Size size, const std::vector<int>& lengths, int clue_percent, Random& random);
Puzzle transposed(const Puzzle& puzzle);

}  // namespace seabattle::test::puzzle_oracle
