#pragma once

#include <algorithm>
#include <string>

#include "judge/test_set.hpp"
#include "problems/common/rows.hpp"

namespace seabattle::sure_hit {

inline std::string write_game(const Row& row) {
  std::string cells(row.length, '0');
  for (const std::int64_t miss : row.shots) cells[miss] = '1';
  return write_row(row) + ' ' + std::to_string(row.shots.size()) + '\n' + cells + '\n';
}

inline std::int64_t room_in(const Row& row) { return Gaps(row).room_after(std::ssize(row.shots)); }

// Misses that leave room for at least one ship, and up to as many ships as then fit.
inline Row random_game(Row row, Random& random) {
  const auto most_misses = static_cast<int>((row.length - row.ship_length) / (row.ship_length + 1));
  row.shots = random_shots(row.length, random.between(0, most_misses), random);
  row.ships = random.between(1, static_cast<int>(room_in(row)));
  return row;
}

inline void add_cases(TestSet& set) {
  set.edge("1 1 1 0\n0\n");
  set.edge("2 1 1 1\n10\n");
  set.edge("2 2 1 0\n00\n");
  // Shooting the first cell of each place lets the ship slip one cell on.
  set.tricky("5 1 3 0\n00000\n");
  // Ships may touch, so the row is full and one shot will do.
  set.tricky("6 3 2 0\n000000\n");
  // Gaps that are too short, just long enough, and at either end.
  set.tricky("13 2 3 3\n0001001000010\n");
  set.tricky("9 1 2 2\n010000100\n");
  set.edge("7 1 7 0\n0000000\n");
  set.edge("8 1 1 7\n11111110\n");
  set.edge("9 2 2 4\n110011000\n");
  set.edge("10 1 1 0\n0000000000\n");
  if (!set.wants_large()) return;

  for (const Row& row : {Row{kMaxRowLength, 1, 1}, Row{kMaxRowLength, kMaxRowLength, 1},
                         Row{kMaxRowLength, 1, kMaxRowLength}, Row{kMaxRowLength, 2, 447}}) {
    set.largest(write_game(row));
  }
}

}  // namespace seabattle::sure_hit
