// Edits on the board. A tap changes a clue, and a new size or a random example is a new puzzle.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "engine/puzzle_diagnosis.hpp"
#include "engine/solitaire.hpp"
#include "formats/puzzle_text.hpp"
#include "grid/ships.hpp"
#include "problems/solitaire/check.hpp"
#include "problems/solitaire/explanation.hpp"
#include "problems/solitaire/random_puzzles.hpp"
#include "scene/edit.hpp"

namespace seabattle::solitaire {

// On a 10×10 field, the classic fleet. On a smaller one, a part of it.
inline Field random_fleet(Size size, Random& random) {
  // Each ship's length, and the least area that has it.
  constexpr std::array<std::pair<int, int>, kMaxShips> kFleet{
      {{4, 49}, {3, 12}, {3, 81}, {2, 4}, {2, 25}, {2, 64}, {1, 0}, {1, 20}, {1, 36}, {1, 90}}};
  std::vector<int> lengths;
  for (const auto& [length, area] : kFleet) {
    if (size.area() >= area) lengths.push_back(length);
  }
  return ship_mask(draw_places(size, random_ships(size, lengths, random)));
}

// Adds clues that refute other solutions, until there is none.
inline Puzzle random_example(Size size, Random& random) {
  const Puzzle full = full_puzzle_of(random_fleet(size, random));
  Puzzle puzzle = full;
  puzzle.clues = Field(size, clue::kNone);
  std::ranges::sort(puzzle.lengths, std::greater{});
  for (;;) {
    const std::vector<Placement> examples = solve_puzzle(puzzle, 2).examples;
    if (examples.size() < 2) return puzzle;
    std::vector<Cell> differing = differing_cells(size, examples[0], examples[1]);
    // A ship's cell tells more than water, so fewer clues are needed.
    const auto is_water = [&](Cell cell) { return full.clues[cell] == clue::kWater; };
    if (!std::ranges::all_of(differing, is_water)) std::erase_if(differing, is_water);
    const Cell cell = random.pick(differing);
    puzzle.clues[cell] = full.clues[cell];
  }
}

inline void edit_puzzle(Puzzle& puzzle, const Edit& edit, Random& random) {
  if (edit.kind == Edit::Kind::kRandom) {
    puzzle = random_example(puzzle.size(), random);
  } else if (edit.kind != Edit::Kind::kResize) {
    edit_field(puzzle.clues, edit);
  } else if (edit.size != puzzle.size()) {
    puzzle = random_example(checked_puzzle_size(edit.size.rows, edit.size.columns), random);
  }
}

}  // namespace seabattle::solitaire
