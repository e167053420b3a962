#pragma once

#include <array>
#include <string>

#include "grid/random_fields.hpp"
#include "judge/test_set.hpp"
#include "problems/common/rectangle_boards.hpp"

namespace seabattle::largest_ship {

// The source's bounds are not confirmed, so these are the narrowest likely ones.
inline constexpr int kMaxSide = 100;
inline constexpr int kMaxShips = 10;

inline std::string write_board(const RectangleBoard& board) {
  std::string text = write_sizes(board);
  for (const auto& [top, left, bottom, right] : board.ships) {
    text += join_numbers(std::array{top + 1, left + 1, bottom, right}) + '\n';
  }
  return text;
}

inline RectangleBoard random_board(Scale scale, Random& random) {
  const Size size = scale == Scale::kLargest
                        ? Size{kMaxSide, kMaxSide}
                        : random_size(scale == Scale::kSmall ? 10 : 40, random);
  RectangleBoard board{size.rows, size.columns};
  scatter_rectangles(board, by_scale(scale, random.between(1, 4), kMaxShips, kMaxShips), {2, 4},
                     random);
  return board;
}

inline void add_cases(TestSet& set) {
  set.edge("1 1 1\n1 1 1 1\n");
  set.edge("3 4 1\n3 4 3 4\n");
  // No cell is free.
  set.tricky("3 3 1\n2 2 2 2\n");
  // The cell at the ship's corner is not free.
  set.tricky("3 3 1\n1 1 1 1\n");
  // The best ship lies against the right border, and then against the bottom.
  set.tricky("2 7 1\n1 2 2 2\n");
  set.edge("7 2 1\n2 1 2 2\n");
  // The best is neither the highest nor the widest, and reaches back under a higher bar.
  set.tricky("7 9 3\n1 1 1 1\n1 8 4 9\n7 1 7 1\n");
  set.edge("9 9 4\n1 5 1 5\n5 1 5 1\n5 9 5 9\n9 5 9 5\n");
  set.edge("1 9 2\n1 3 1 3\n1 9 1 9\n");
  // The two ships' margins overlap.
  set.edge("1 3 2\n1 1 1 1\n1 3 1 3\n");
  set.edge("9 1 1\n5 1 5 1\n");

  if (!set.wants_large()) return;
  set.largest("100 100 1\n1 1 1 1\n");
  set.largest("100 100 1\n1 1 100 100\n");
  set.largest("100 100 2\n1 1 1 1\n100 100 100 100\n");
  RectangleBoard lattice{kMaxSide, kMaxSide};
  for (int i = 0; i < kMaxShips; ++i) {
    const Cell cell{10 * i + 4, 30 * i % kMaxSide + 4};
    lattice.ships.push_back(Rectangle::between(cell, cell));
  }
  set.largest(write_board(lattice));
}

// One ship at a random place in each block. A block's last row and column stay water.
inline RectangleBoard ship_in_each_block(Size size, Size block, Random& random) {
  constexpr int kMaxReach = 3;
  RectangleBoard board{size.rows, size.columns};
  for_each_cell({size.rows / block.rows, size.columns / block.columns}, [&](Cell index) {
    const Cell reach{random.below(kMaxReach), random.below(kMaxReach)};
    const Cell first{index.row * block.rows + random.below(block.rows - 1 - reach.row),
                     index.column * block.columns + random.below(block.columns - 1 - reach.column)};
    board.ships.push_back(Rectangle::between(first, first + reach));
  });
  random.shuffle(board.ships);
  return board;
}

// A million cells each. On a square field, a Python model that is linear in the cells is no faster
// than a C++ program that tries every pair of rows, so long fields are what tells them apart.
inline void add_challenge_cases(TestSet& set) {
  constexpr Size kSquare{1000, 1000};
  constexpr Size kLong{50'000, 20};
  const auto board = [&](Size size, Size block) {
    return ship_in_each_block(size, block, set.random());
  };
  // Against trying every rectangle.
  set.challenge(write_board(board(kSquare, {333, 333})));
  // Against every pair of rows, and of columns. With few ships, no loop can stop early.
  set.challenge(write_board(board(kLong, {5000, 20})));
  set.challenge(write_board(board(kLong, {5000, 20}).transposed()));
  // Against taking the sides from the ships' coordinates: 10,000 ships.
  set.challenge(write_board(board(kSquare, {10, 10})));
  set.challenge(write_board(board(kLong, {5, 20})));
}

}  // namespace seabattle::largest_ship
