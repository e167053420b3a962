#pragma once

#include "formats/field_text.hpp"
#include "judge/test_set.hpp"
#include "problems/common/straight_ships.hpp"

namespace seabattle::count_ships {

inline void add_cases(TestSet& set) {
  // Ships lie across and down, and one cell is a ship too.
  set.tricky("4 5\n***.*\n....*\n*.*..\n*...*\n");
  // A ship does not go on past a border, or into the next row.
  set.tricky("4 3\n*.*\n*..\n..*\n*.*\n");
  // A ship may have more than four cells.
  set.tricky("6 6\n*.....\n*.****\n*.....\n*.....\n*.....\n*.***.\n");
  set.tricky("1 8\n*.***.**\n");
  set.edge("1 1\n.\n");
  set.edge("1 1\n*\n");
  set.edge("1 2\n**\n");
  set.edge("2 1\n*\n*\n");
  set.edge("7 1\n*\n.\n*\n*\n*\n.\n*\n");
  set.edge("3 4\n....\n....\n....\n");
  set.edge("3 3\n*.*\n...\n*.*\n");
  set.edge("4 4\n....\n.**.\n....\n...*\n");
  if (!set.wants_large()) return;

  // The most ships, and then the longest ones, across and down.
  for (const Cell step : {Cell{2, 2}, Cell{2, 1}, Cell{1, 2}}) {
    set.largest(write_field(lattice_field(step)));
  }
}

}  // namespace seabattle::count_ships
