#pragma once

#include <array>
#include <string>

#include "formats/field_text.hpp"
#include "grid/random_fields.hpp"
#include "judge/test_set.hpp"
#include "problems/best_cell/solution.hpp"

namespace seabattle::best_cell {

inline constexpr int kMaxSide = 100;
inline constexpr char kEmpty = '#';

inline std::string write_game(const Game& game) {
  return join_numbers(std::array{game.side, game.ship_length}) + '\n' + write_rows(game.field);
}

inline Game random_game(Scale scale, Random& random) {
  const int side = by_scale(scale, random.between(2, 7), 20, kMaxSide);
  const int length = random.between(1, side / 2 + 1);
  return {random_cells({side, side}, random.between(3, 3 + 80 / length), random, kEmpty), side,
          length};
}

inline void add_cases(TestSet& set) {
  set.edge("1 1\n.\n");
  set.edge("1 1\n#\n");
  set.edge("2 1\n##\n#.\n");
  // The ship fits nowhere, so any cell will do.
  set.tricky("3 3\n#..\n.#.\n..#\n");
  // It fits only upright, or only across, and only against the far border.
  set.tricky("3 2\n#.#\n.#.\n##.\n");
  set.edge("3 2\n#.#\n.##\n#..\n");
  // The longest run is not the best: a crossing of two short ones is.
  set.tricky("6 2\n......\n######\n####.#\n###...\n####.#\n######\n");
  // Two runs that are too short cross, and count for nothing.
  set.tricky("5 4\n#.###\n...#.\n#.##.\n####.\n####.\n");
  set.edge("5 3\n.....\n.....\n.....\n.....\n.....\n");
  set.edge("4 4\n...#\n....\n..#.\n#...\n");
  set.edge("2 2\n##\n##\n");

  for (const int length : {1, 2, kMaxSide / 2, kMaxSide}) {
    set.largest(write_game({Field({kMaxSide, kMaxSide}, kWater), kMaxSide, length}));
  }
  Field last_only({kMaxSide, kMaxSide}, kEmpty);
  last_only[{kMaxSide - 1, kMaxSide - 1}] = kWater;
  set.largest(write_game({last_only, kMaxSide, 1}));
}

}  // namespace seabattle::best_cell
