#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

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
  const int side = by_scale(scale, random.between(3, 7), 20, kMaxSide);
  // With a ship of one cell any free cell is right, so that length is rare.
  const int length = random.below(10) == 0 ? 1 : random.between(2, side / 2 + 1);
  return {random_cells({side, side}, random.between(3, 3 + 80 / length), random, kEmpty), side,
          length};
}

// Rows and columns often have a loop each, and a mistake may be in just one of them.
inline void add_with_transpose(TestSet& set, int length,
                               const std::vector<std::string_view>& rows) {
  const auto side = static_cast<int>(rows.size());
  for (const bool is_transposed : {false, true}) {
    Field field({side, side});
    for_each_cell(field.size(), [&](Cell cell) {
      field[is_transposed ? Cell{cell.column, cell.row} : cell] = rows[cell.row][cell.column];
    });
    set.edge(write_game({field, side, length}));
  }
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
  // However long a run is, at most k of its positions cover one cell.
  set.tricky("5 2\n.....\n...#.\n#....\n..#..\n.....\n");
  add_with_transpose(set, 2, {".....", "...#.", ".....", "..#..", "....."});
  add_with_transpose(set, 2, {".....", "..#..", "..#..", ".....", "....."});
  // Nor can more cover it than the run has.
  add_with_transpose(set, 3, {"...", "...", "##."});
  add_with_transpose(set, 3, {"#..", "..#", "..."});
  // The only right cell is in each corner in turn, at the ends of its runs.
  for (const char* rows : {"..\n.#\n", "..\n#.\n", ".#\n..\n", "#.\n..\n"}) {
    set.edge(std::string("2 2\n") + rows);
  }
  add_with_transpose(set, 1, {"#.", "##"});
  // The count falls towards the far end of a run too.
  add_with_transpose(set, 3, {"..#..", ".....", "#....", ".....", "...#."});
  // A short run takes nothing away from the run that crosses it.
  add_with_transpose(set, 4, {"..#...", "...#.#", "##....", "....#.", "..##..", "......"});
  // A ship may begin right after an empty cell.
  add_with_transpose(set, 3, {"......", "...#..", "#.....", "...##.", "#.....", "......"});
  // The two directions weigh the same.
  add_with_transpose(set, 4, {".....", "..#..", "...#.", "..#..", ".#..."});
  if (!set.wants_large()) return;

  for (const int length : {1, 2, kMaxSide / 2, kMaxSide}) {
    set.largest(write_game({Field({kMaxSide, kMaxSide}, kWater), kMaxSide, length}));
  }
  Field last_only({kMaxSide, kMaxSide}, kEmpty);
  last_only[{kMaxSide - 1, kMaxSide - 1}] = kWater;
  set.largest(write_game({last_only, kMaxSide, 1}));
}

}  // namespace seabattle::best_cell
