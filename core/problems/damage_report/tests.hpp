#pragma once

#include <string>

#include "formats/field_text.hpp"
#include "grid/random_fields.hpp"
#include "judge/test_set.hpp"
#include "problems/damage_report/solution.hpp"

namespace seabattle::damage_report {

inline constexpr int kMaxSide = 1000;

inline std::string write_input(const Field& field) { return write_field(field, ".*x", "-SX"); }

// Leaves about a third of the ships intact, and sinks about a third.
inline Field add_random_hits(Field field, Random& random) {
  const Ships ships(field);
  for (int ship = 0; ship < ships.count(); ++ship) {
    const int hits_in_two = random.below(3);
    for (const Cell cell : ships.cells(ship)) {
      if (random.below(2) < hits_in_two) field[cell] = kHit;
    }
  }
  return field;
}

inline Field random_field(Scale scale, Random& random) {
  // From four cells a side, a field usually has ships of more than one kind.
  const int least = by_scale(scale, 4, 1, kMaxSide);
  const int most = by_scale(scale, 8, 40, kMaxSide);
  // Braces, unlike a call, are evaluated from left to right.
  const Size size{random.between(least, most), random.between(least, most)};
  return add_random_hits(random_cells(size, random.between(25, 60), random), random);
}

inline void add_cases(TestSet& set) {
  set.edge("1 1\n-\n");
  set.edge("1 1\nS\n");
  set.edge("1 1\nX\n");
  // Ships that meet at a corner are two.
  set.tricky("3 3\nS-X\n-S-\nX-X\n");
  // A fill from the first cell must also go left, and up.
  set.tricky("3 5\n-S-X-\n-S-X-\nSSSX-\n");
  // The one hit, or the one intact cell, comes first, last and in the middle.
  set.tricky("5 7\nXSS-SXX\n-------\nSSX-XXS\n-------\nSXS-XSX\n");
  // The ends of rows and columns are not neighbours.
  set.tricky("3 4\nS--X\nX---\nS--S\n");
  set.edge("3 3\nSSS\nS-S\nSSS\n");
  set.edge("5 5\nXXXXX\nX---X\nX-S-X\nX---X\nXXXXX\n");
  set.edge("1 9\nS-X-SX-XS\n");
  set.edge("6 1\nX\n-\nX\nS\n-\nX\n");
  if (!set.wants_large()) return;

  // One ship that winds through the whole field, and is hit at its far end.
  Field snake({kMaxSide - 1, kMaxSide}, kShip);
  Field chessboard({kMaxSide, kMaxSide}, kWater);
  for_each_cell(snake.size(), [&](Cell cell) {
    const int bend = cell.row % 4 == 1 ? kMaxSide - 1 : 0;
    if (cell.row % 2 == 1 && cell.column != bend) snake[cell] = kWater;
    if ((cell.row + cell.column) % 2 == 0) chessboard[cell] = cell.row % 3 == 0 ? kHit : kShip;
  });
  snake[{kMaxSide - 2, 0}] = kHit;
  set.largest(write_input(snake));
  set.largest(write_input(chessboard));
  set.largest(write_input(Field({kMaxSide, kMaxSide}, kHit)));
}

}  // namespace seabattle::damage_report
