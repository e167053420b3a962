#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <string>
#include <vector>

#include "formats/field_text.hpp"
#include "grid/random_fields.hpp"
#include "judge/test_set.hpp"
#include "problems/common/validation.hpp"
#include "problems/l_ships/solution.hpp"

namespace seabattle::l_ships {

inline constexpr int kMaxFields = 100;
inline constexpr int kMaxSide = 15;

inline std::string write_fields(std::span<const Field> fields) {
  std::string text = std::to_string(fields.size()) + '\n';
  for (const Field& field : fields) text += write_field(field);
  return text;
}

// About half are legal. The others are nearly so: they may touch at corners, or have a stray star.
inline Field random_field(Size size, Random& random) {
  const Touching touching = random.below(4) == 0 ? Touching::kCorners : Touching::kNone;
  Field field = scatter_ships(size, rules().fleet, touching, random);
  if (random.below(3) == 0) field[size.cell_at(random.below(size.area()))] = kShip;
  return field;
}

inline Fields random_fields(Scale scale, Random& random) {
  Fields fields(by_scale(scale, random.between(1, 3), 20, kMaxFields));
  for (Field& field : fields) {
    const Size size = random_size(scale == Scale::kSmall ? 7 : kMaxSide, random);
    field = random_field(scale == Scale::kLargest ? Size{kMaxSide, kMaxSide} : size, random);
  }
  return fields;
}

// Adds an L in each of its four rotations, with `margin` cells of water around it.
inline void add_ls(Fields& fields, Size arms, int margin = 0) {
  for (const auto [down, right] : kCorners) {
    Field field({arms.rows + 2 * margin, arms.columns + 2 * margin}, kWater);
    const Cell corner{down > 0 ? arms.rows - 1 : 0, right > 0 ? arms.columns - 1 : 0};
    for_each_cell(arms, [&](Cell cell) {
      if (cell.row == corner.row || cell.column == corner.column) {
        field[cell + Cell{margin, margin}] = kShip;
      }
    });
    fields.push_back(field);
  }
}

// Each legal L with one cell in or around it flipped.
inline Fields mutated_ls() {
  Fields ls;
  for (int arm = 2; arm <= 4; ++arm) add_ls(ls, {arm, arm}, 1);
  Fields fields;
  for (const Field& l : ls) {
    for_each_cell(l.size(), [&](Cell cell) {
      fields.push_back(l);
      fields.back()[cell] = l[cell] == kShip ? kWater : kShip;
    });
  }
  return fields;
}

// Every connected shape with the same bounding square and cell count as an L.
inline Fields lookalikes() {
  Fields fields;
  for (int side = 2; side <= 4; ++side) {
    const Size square{side, side};
    for (unsigned stars = 0; stars < 1U << square.area(); ++stars) {
      if (std::popcount(stars) != 2 * side - 1) continue;
      Field field(square, kWater);
      for (int i = 0; i < square.area(); ++i) {
        if ((stars >> i & 1U) != 0) field[square.cell_at(i)] = kShip;
      }
      const Ships ships(field);
      if (ships.count() == 1 && bounding_size(ships.cells(0)) == square) fields.push_back(field);
    }
  }
  return fields;
}

// As many tests as the fields need.
inline void add_fields(TestSet& set, std::span<const Field> fields) {
  for (std::size_t first = 0; first < fields.size(); first += kMaxFields) {
    const std::size_t count = std::min<std::size_t>(kMaxFields, fields.size() - first);
    set.edge(write_fields(fields.subspan(first, count)));
  }
}

inline void add_cases(TestSet& set) {
  // Contact at either corner, and between two Ls.
  set.tricky("3\n2 2\n*.\n.*\n2 2\n.*\n*.\n4 4\n..**\n..*.\n**..\n*...\n");
  // Ships inside an L's box, met out of the order of their sizes.
  set.tricky("2\n3 3\n***\n*..\n*.*\n4 6\n****.*\n*.....\n*.**..\n*.*..*\n");
  // An L of 9 cells, and unequal arms.
  set.tricky("3\n5 5\n*****\n*....\n*....\n*....\n*....\n2 3\n***\n*..\n4 2\n.*\n.*\n.*\n**\n");
  // The size of an L, but not its shape.
  set.tricky("4\n3 3\n***\n.*.\n.*.\n3 3\n**.\n.*.\n.**\n1 3\n***\n2 2\n**\n**\n");
  // Every rotation, and a single row and column.
  set.tricky("3\n5 6\n**..**\n.*..*.\n......\n*....*\n**..**\n1 3\n*.*\n3 1\n*\n.\n*\n");
  // Nothing may be left over from the field before.
  set.edge("4\n3 3\n***\n***\n***\n1 1\n*\n2 2\n**\n*.\n2 2\n**\n*.\n");
  if (!set.wants_large()) return;

  Fields equal;
  Fields unequal;
  for (int arm = 2; arm <= kMaxSide; ++arm) {
    add_ls(equal, {arm, arm});
    // An arm of 1 leaves a straight line.
    for (int other = 1; other < arm && arm <= 5; ++other) {
      add_ls(unequal, {arm, other});
      add_ls(unequal, {other, arm});
    }
  }
  add_fields(set, equal);
  add_fields(set, unequal);
  add_fields(set, mutated_ls());
  add_fields(set, lookalikes());

  const Size largest{kMaxSide, kMaxSide};
  Field crowded(largest, kWater);
  for_each_cell(largest, [&](Cell cell) {
    if (cell.row % 2 == 0 && cell.column % 2 == 0) crowded[cell] = kShip;
  });
  for (const Field& field : {crowded, Field(largest, kShip)}) {
    set.largest(write_fields(Fields(kMaxFields, field)));
  }
}

}  // namespace seabattle::l_ships
