// Makes a puzzle simpler by changing one of its solutions, so that it still has one.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "grid/ships.hpp"
#include "judge/shrinker.hpp"
#include "problems/solitaire/check.hpp"
#include "problems/solitaire/explanation.hpp"
#include "problems/solitaire/random_puzzles.hpp"

namespace seabattle::solitaire {

inline Field without_lines(const Field& field, IndexRange rows, IndexRange columns) {
  const auto is_in = [](int line, IndexRange range) {
    return range.begin <= line && line < range.end;
  };
  const Size size = field.size();
  std::vector<char> kept;
  for_each_cell(size, [&](Cell cell) {
    if (!is_in(cell.row, rows) && !is_in(cell.column, columns)) kept.push_back(field[cell]);
  });
  return {{size.rows - (rows.end - rows.begin), size.columns - (columns.end - columns.begin)},
          std::move(kept)};
}

// Drops ships, or the last cell of one.
inline void shrink_fleet(Field& field, Shrinker& shrinker) {
  const Ships ships(field);
  const auto [begin, end] = pick_range(ships.count(), shrinker);
  for (int ship = begin; ship < end; ++ship) {
    for (const Cell cell : ships.cells(ship)) field[cell] = kWater;
  }
  if (!shrinker.begin_stage()) return;
  for (int ship = 0; ship < ships.count(); ++ship) {
    if (shrinker.picks(ships.size(ship) > 1)) field[ships.cells(ship).back()] = kWater;
  }
}

inline void shrink_clues(Field& clues, Shrinker& shrinker) {
  std::vector<Cell> cells;
  for_each_cell(clues.size(), [&](Cell cell) {
    if (clues[cell] != clue::kNone) cells.push_back(cell);
  });
  const auto [begin, end] = pick_range(static_cast<int>(cells.size()), shrinker);
  for (int i = begin; i < end; ++i) clues[cells[i]] = clue::kNone;
}

// The puzzle that `ships` solve, with clues where `clues` has them. The lengths keep their order
// in `order`, as a program may depend on it.
inline Puzzle puzzle_with(const Field& ships, const Field& clues, const std::vector<int>& order) {
  Puzzle puzzle = full_puzzle_of(ships);
  for_each_cell(clues.size(), [&](Cell cell) {
    const bool is_any_piece = clues[cell] == clue::kAnyPiece && ships[cell] == kShip;
    if (clues[cell] == clue::kNone || is_any_piece) puzzle.clues[cell] = clues[cell];
  });
  auto next = puzzle.lengths.begin();
  for (const int length : order) {
    const auto same = std::find(next, puzzle.lengths.end(), length);
    if (same != puzzle.lengths.end()) std::iter_swap(next++, same);
  }
  return puzzle;
}

inline void shrink_puzzle(Puzzle& puzzle, Shrinker& shrinker) {
  std::optional<Field> ships = find_answer(puzzle).ships;
  if (!ships) return;
  Field clues = puzzle.clues;
  const IndexRange rows = pick_range(puzzle.size().rows, shrinker);
  const IndexRange columns = pick_range(puzzle.size().columns, shrinker);
  shrink_fleet(*ships, shrinker);
  shrink_clues(clues, shrinker);
  if (!shrinker.picked()) return;
  puzzle = puzzle_with(without_lines(*ships, rows, columns), without_lines(clues, rows, columns),
                       puzzle.lengths);
  // With fewer clues a right program may run out of time. An input with no ships is skipped.
  if (!is_quick(puzzle)) puzzle.lengths.clear();
}

}  // namespace seabattle::solitaire
