#pragma once

#include "formats/field_text.hpp"
#include "grid/random_fields.hpp"
#include "judge/test_set.hpp"

namespace seabattle::last_boat {

inline constexpr int kMaxSide = 100;

inline Field random_field(Scale scale, Random& random) {
  const Size size = scale == Scale::kLargest ? Size{kMaxSide, kMaxSide}
                                             : random_size(scale == Scale::kSmall ? 6 : 30, random);
  return random_cells(size, random.between(3, 35), random);
}

inline void add_cases(TestSet& set) {
  set.edge("1 1\n.\n");
  set.edge("1 1\n*\n");
  set.tricky("1 2\n..\n");
  set.edge("2 1\n.\n.\n");
  // A ship at a corner takes no place away.
  set.tricky("2 2\n*.\n..\n");
  set.tricky("3 3\n...\n.*.\n...\n");
  set.edge("3 3\n*.*\n...\n*.*\n");
  // A ship on each side in turn.
  set.edge("1 2\n*.\n");
  set.edge("1 2\n.*\n");
  set.edge("2 1\n*\n.\n");
  set.edge("2 1\n.\n*\n");
  set.edge("1 7\n..*...*\n");
  set.tricky("6 1\n.\n.\n*\n.\n.\n*\n");
  // Neighbours must not wrap around a border, or into the next row.
  set.tricky("3 5\n....*\n.*...\n...*.\n");
  set.edge("4 3\n.*.\n...\n*..\n...\n");
  set.edge("3 4\n....\n....\n....\n");
  set.edge("2 3\n***\n***\n");
  set.edge("3 3\n*.*\n.*.\n*.*\n");
  set.edge("5 5\n*****\n*...*\n*...*\n*...*\n*****\n");
  if (!set.wants_large()) return;

  for (const Size size : {Size{1, kMaxSide}, Size{kMaxSide, 1}, Size{kMaxSide - 1, kMaxSide}}) {
    set.largest(write_field(random_cells(size, 10, set.random())));
  }
  for (const char cell : {kWater, kShip}) {
    set.largest(write_field(Field({kMaxSide, kMaxSide}, cell)));
  }
}

}  // namespace seabattle::last_boat
