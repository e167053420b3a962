#pragma once

#include <string>

#include "judge/test_set.hpp"
#include "problems/common/rows.hpp"

namespace seabattle::caught_cheating {

inline std::string write_game(const Row& row) {
  return write_row(row) + '\n' + std::to_string(row.shots.size()) + '\n' + write_cells(row.shots);
}

inline Row random_game(Row row, Random& random) {
  row.touching = Touching::kNone;
  row.ships = random.between(1, static_cast<int>(Gaps(row).room_after(0)));
  row.shots = random_shots(row.length, random.between(1, static_cast<int>(row.length)), random);
  return row;
}

inline void add_cases(TestSet& set) {
  set.edge("1 1 1\n1\n1\n");
  set.edge("2 1 1\n1\n2\n");
  set.edge("2 1 1\n2\n2 1\n");
  // Ships that could touch would still fit.
  set.tricky("7 2 3\n1\n7\n");
  // The last ship of a gap needs no water after it, and the shots fall on the water.
  set.tricky("8 3 2\n2\n6 3\n");
  // Only the last shot proves the cheating.
  set.tricky("9 2 2\n4\n1 9 5 3\n");
  // The shots come from right to left.
  set.tricky("10 1 4\n5\n10 8 5 4 1\n");
  set.edge("5 1 5\n1\n3\n");
  set.edge("5 3 1\n3\n2 4 3\n");
  set.edge("6 1 3\n3\n1 6 2\n");
  if (!set.wants_large()) return;

  // Every cell in turn, from either end: the fleet lasts to the very last shot.
  Row row{kMaxRowLength, 1, 1, Touching::kNone};
  for (int cell = 0; cell < kMaxRowLength; ++cell) row.shots.push_back(cell);
  set.largest(write_game(row));
  row.shots = {row.shots.rbegin(), row.shots.rend() - 1};
  set.largest(write_game(row));
  row.shots = random_shots(kMaxRowLength, kMaxRowLength, set.random());
  row.ships = 100;
  set.largest(write_game(row));
  set.largest("200000 1 200000\n1\n200000\n");
}

}  // namespace seabattle::caught_cheating
