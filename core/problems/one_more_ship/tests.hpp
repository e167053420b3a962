#pragma once

#include <array>
#include <string>

#include "grid/random_fields.hpp"
#include "judge/test_set.hpp"
#include "problems/common/rectangle_boards.hpp"

namespace seabattle::one_more_ship {

inline constexpr int kMaxSide = 30'000;
inline constexpr int kMaxShips = 30;
inline constexpr int kMaxLength = 4;

struct Game {
  RectangleBoard board;
  std::int64_t length = 1;
  // The letters as they were read, to write them back: a one-cell ship may have either.
  std::string letters = {};
};

inline std::string write_game(const Game& game) {
  std::string text = write_sizes(game.board);
  for (std::size_t i = 0; i < game.board.ships.size(); ++i) {
    const Rectangle& ship = game.board.ships[i];
    char letter = ship.height() > 1 ? 'V' : 'H';
    if (ship.area() == 1 && i < game.letters.size()) letter = game.letters[i];
    text +=
        join_numbers(std::array{ship.left + 1, ship.top + 1, ship.area()}) + ' ' + letter + '\n';
  }
  return text + std::to_string(game.length) + '\n';
}

inline Game random_game(Scale scale, Random& random) {
  const Size size = scale == Scale::kLargest ? Size{kMaxSide, kMaxSide}
                                             : random_size(scale == Scale::kSmall ? 9 : 30, random);
  Game game{{size.rows, size.columns}, random.between(1, kMaxLength)};
  scatter_rectangles(game.board, by_scale(scale, 3, 15, kMaxShips), {1, kMaxLength}, random);
  return game;
}

inline void add_cases(TestSet& set) {
  set.edge("1 1 0\n1\n");
  set.edge("1 1 0\n2\n");
  set.edge("1 1 1\n1 1 1 V\n1\n");
  // A ship of one cell counts once.
  set.tricky("2 3 0\n1\n");
  // The column comes before the row, and corners count.
  set.tricky("3 6 1\n3 1 1 H\n2\n");
  // Zones that overlap, given from right to left.
  set.tricky("5 9 3\n7 1 2 V\n5 1 1 H\n2 3 4 H\n3\n");
  // One zone ends before another that began earlier.
  set.tricky("5 10 2\n1 1 4 H\n3 3 1 V\n2\n");
  set.edge("1 8 1\n4 1 1 V\n2\n");
  set.edge("8 1 1\n1 3 2 V\n3\n");
  set.edge("9 9 2\n1 1 4 H\n8 2 4 V\n2\n");
  set.edge("3 3 0\n4\n");
  set.edge("6 6 4\n1 1 1 H\n6 1 1 H\n1 6 1 V\n6 6 1 V\n4\n");
  if (!set.wants_large()) return;

  for (const char* length : {"1\n", "2\n"}) set.largest(std::string("30000 30000 0\n") + length);
  set.largest("30000 30000 2\n1 1 4 V\n29997 30000 4 H\n3\n");
  set.largest("30000 30000 2\n1 15000 4 H\n30000 29997 4 V\n4\n");
  set.largest("1 30000 1\n15000 1 4 H\n4\n");
  // Thirty ships crowd one corner.
  Game crowd{{kMaxShips, kMaxShips}, 3};
  scatter_rectangles(crowd.board, kMaxShips, {1, kMaxLength}, set.random());
  crowd.board.crop({0, 0, kMaxSide, kMaxSide - 1});
  set.largest(write_game(crowd));
}

}  // namespace seabattle::one_more_ship
