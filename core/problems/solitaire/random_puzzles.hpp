// Random puzzles that have a solution, and that a program with their group's pruning solves
// quickly.
#pragma once

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "judge/test_set.hpp"
#include "problems/solitaire/search_tree.hpp"

namespace seabattle::solitaire {

// With the sums and the lengths of these ships, and no clues.
inline Puzzle puzzle_of(Size size, const Places& ships) {
  Puzzle puzzle{
      std::vector<int>(size.rows), std::vector<int>(size.columns), {}, Field(size, clue::kNone)};
  for (const Place& ship : ships) {
    puzzle.lengths.push_back(ship.length());
    add_to_sums(puzzle, ship, 1);
  }
  return puzzle;
}

// Leaves out each ship that finds no room.
inline Places random_ships(Size size, const std::vector<int>& lengths, Random& random) {
  Places ships;
  for (const int length : lengths) {
    Places places;
    add_places(places, Field(size, clue::kNone), length);
    for (const Place& ship : ships) {
      std::erase_if(places, [&](const Place& place) { return place.touches(ship); });
    }
    if (!places.empty()) ships.push_back(random.pick(places));
  }
  random.shuffle(ships);
  return ships;
}

// Opens random cells: `clues` of them, and then more until the puzzle is quick. With every cell
// open, ten ships take at most 2^10 tries, so this ends.
inline Puzzle with_clues(Size size, const Places& ships, int clues, Pruning pruning,
                         Random& random) {
  Field pieces(size, clue::kWater);
  for (const Place& ship : ships) {
    for (int i = 0; i < ship.length(); ++i) {
      pieces[ship.cell(i)] = random.below(4) == 0 ? clue::kAnyPiece : ship.piece(i);
    }
  }
  std::vector<int> order(size.area());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);

  Puzzle puzzle = puzzle_of(size, ships);
  for (int opened = 0;; clues += 2 + clues / 3) {
    for (; opened < std::min(clues, size.area()); ++opened) {
      const Cell cell = size.cell_at(order[opened]);
      puzzle.clues[cell] = pieces[cell];
    }
    if (opened == size.area() || is_quick(puzzle, pruning)) return puzzle;
  }
}

// So few ships that a program may try every place for each, and check only at the end.
inline std::vector<int> small_fleet(Size size, Random& random) {
  constexpr std::size_t kMaxCombinations = 16'000;
  std::vector<int> lengths;
  for (std::size_t combinations = 1; lengths.size() < 4;) {
    const int longest = std::max(size.rows, size.columns);
    const int length = random.between(1, lengths.empty() ? longest : std::min(longest, 2));
    Places places;
    add_places(places, Field(size, clue::kNone), length);
    combinations *= places.size();
    if (combinations > kMaxCombinations) break;
    lengths.push_back(length);
  }
  return lengths;
}

inline Puzzle random_puzzle(Scale scale, Random& random) {
  const int least = by_scale(scale, 2, 6, kMaxSide);
  const int most = by_scale(scale, 5, 8, kMaxSide);
  const int rows = random.between(least, most);
  const Size size{rows, random.between(least, most)};
  std::vector<int> lengths;
  if (scale == Scale::kSmall) {
    lengths = small_fleet(size, random);
  } else {
    for (int ship = 0; ship < kMaxShips; ++ship) {
      lengths.push_back(random.between(1, ship < 3 ? most / 2 : most / 3));
    }
  }
  const Places ships = random_ships(size, lengths, random);
  const Pruning pruning = scale == Scale::kLargest ? Pruning::kLookAhead : Pruning::kOrder;
  // With fewer clues on a large board, a search that goes cell by cell would need luck.
  const int clues = by_scale(scale, 0, 4, 30) + random.below(5);
  return with_clues(size, ships, clues, pruning, random);
}

}  // namespace seabattle::solitaire
