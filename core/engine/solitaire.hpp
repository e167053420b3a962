// Solves and counts solitaire puzzles; docs/solitaire.md explains how.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "base/big_count.hpp"
#include "base/progress.hpp"
#include "engine/refusals.hpp"
#include "grid/position.hpp"
#include "grid/puzzle.hpp"

namespace seabattle {

inline constexpr std::uint64_t kAllSolutions = std::numeric_limits<std::uint64_t>::max();

struct PuzzleSolutions {
  // At most the limit.
  BigCount count;
  // The first solution found, and with a limit of 2 the second as well.
  std::vector<Placement> examples;
};

// Stops at `limit` solutions. No side may pass kMaxPuzzleSide. The result is the same on every
// platform. Throws `too-large`.
PuzzleSolutions solve_puzzle(const Puzzle& puzzle, std::uint64_t limit,
                             const Progress& progress = {});

// Why a puzzle has no solution, and the clues and the sums that show it.
struct Contradiction {
  Message message;
  std::vector<Cell> cells = {};
  std::vector<int> rows = {};
  std::vector<int> columns = {};
};

// Needs no search, so a puzzle that passes may still have no solution.
std::optional<Contradiction> find_contradiction(const Puzzle& puzzle);

}  // namespace seabattle
