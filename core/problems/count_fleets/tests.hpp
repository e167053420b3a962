#pragma once

#include <string>

#include "formats/field_text.hpp"
#include "grid/random_fields.hpp"
#include "judge/test_set.hpp"
#include "problems/count_fleets/solution.hpp"

namespace seabattle::count_fleets {

inline constexpr int kMaxSide = 10;
inline constexpr std::array<std::int64_t, 4> kMaxShips{4, 3, 2, 1};

inline std::string write_game(const Game& game) {
  return write_field(game.field) + join_numbers(game.ships) + '\n';
}

inline Game random_game(Scale scale, Random& random) {
  const int side = by_scale(scale, 5, 8, kMaxSide);
  const int least = by_scale(scale, 2, 6, kMaxSide);
  const Size size{random.between(least, side), random.between(least, side)};
  Game game{random_cells(size, random.between(5, 20), random, kMissed), kMaxShips};
  if (scale == Scale::kLargest) return game;
  // Most fleets would not fit a small board, so it gets a ship for every few cells.
  game.ships = {};
  for (int ships = size.area() / 8 + 1; ships > 0; --ships) {
    const int kind = random.below(random.between(1, 4));
    if (game.ships[kind] < kMaxShips[kind]) ++game.ships[kind];
  }
  return game;
}

inline void add_cases(TestSet& set) {
  // An empty fleet has exactly one placement.
  set.edge("1 1\no\n0 0 0 0\n");
  set.edge("1 1\no\n1 0 0 0\n");
  // A ship of one cell lies only one way.
  set.tricky("1 1\n.\n1 0 0 0\n");
  // A longer ship lies either way.
  set.tricky("2 3\n...\n...\n0 1 0 0\n");
  // Equal ships are interchangeable.
  set.tricky("1 5\n.....\n2 0 0 0\n");
  // Neither corner may touch.
  set.tricky("2 3\n...\n...\n2 0 0 0\n");
  // A ship may lie beside water, but not on it.
  set.tricky("4 4\n.o..\n....\n..o.\n....\n1 1 1 0\n");
  // A ship must not run on from one row into the next.
  set.edge("2 3\noo.\n.oo\n0 1 0 0\n");
  set.edge("3 3\n...\n...\n...\n0 0 0 1\n");
  set.edge("10 1\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n1 1 0 1\n");
  set.edge("1 10\n..........\n1 0 2 0\n");
  set.edge(write_game({Field({5, 5}, kUnknown), kMaxShips}));
  if (!set.wants_large()) return;

  set.largest(write_game({Field({kMaxSide, kMaxSide}, kUnknown), kMaxShips}));
  set.largest(write_game({Field({kMaxSide, kMaxSide}, kMissed), kMaxShips}));
  set.largest(write_game({Field({kMaxSide, kMaxSide - 2}, kUnknown), {4, 0, 2, 1}}));
}

}  // namespace seabattle::count_fleets
