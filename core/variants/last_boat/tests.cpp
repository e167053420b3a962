#include "variants/last_boat/tests.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "formats/field_text.hpp"
#include "grid/random_fields.hpp"
#include "variants/last_boat/solution.hpp"
#include "variants/shapes.hpp"

namespace seabattle::variants::last_boat {
namespace {

Size grown(Size size, Size margin) {
  return {size.rows + margin.rows, size.columns + margin.columns};
}

// The ship's outlines that fit in the largest field, the flattest first.
std::vector<Outline> fitting_outlines(const Rules& rules) {
  std::vector<Outline> outlines = ship_of(rules).outlines();
  std::erase_if(outlines,
                [&](const Outline& way) { return !fits(bounding_size(way), rules.size); });
  merge_sort(outlines, [](const Outline& a, const Outline& b) {
    return bounding_size(a).rows < bounding_size(b).rows;
  });
  return outlines;
}

Size ship_box(const Rules& rules) { return bounding_size(fitting_outlines(rules).front()); }

// A field with water only where the outline needs it, and if there is room, a cell more each side.
Field pocket(const Rules& rules, const Outline& outline) {
  const Size box = bounding_size(outline);
  Field field(clipped(grown(box, {2, 2}), rules.size), kShip);
  const Cell margin{(field.size().rows - box.rows) / 2, (field.size().columns - box.columns) / 2};
  const Cell start = margin - top_left(outline);
  for (const Cell cell : outline) {
    for (const Cell step : reach_of(rules.touching)) {
      if (field.size().contains(start + cell + step)) field[start + cell + step] = kWater;
    }
  }
  return field;
}

// The smallest field with one ship's cell, which a placement touches in the direction `step` and
// in no closer way. A program with the wrong rule for that direction miscounts it.
std::optional<Field> contact(const Rules& rules, Cell step) {
  const bool is_corner = step.row != 0 && step.column != 0;
  std::optional<Field> smallest;
  for (const Outline& outline : fitting_outlines(rules)) {
    for (const Cell cell : outline) {
      std::vector<Cell> cells = outline;
      cells.push_back(cell + step);
      const Size size = bounding_size(cells);
      if (!fits(size, rules.size)) continue;
      if (smallest && smallest->size().area() <= size.area()) continue;
      const Cell start = Cell{} - top_left(cells);
      Field field(size, kWater);
      field[start + cells.back()] = kShip;
      if (can_place(field, outline, start, is_corner ? Touching::kCorners : Touching::kAny)) {
        smallest = std::move(field);
      }
    }
  }
  return smallest;
}

// Of some random fields, one that has a placement and best tells the touching rules apart. Of
// those, the one with the fewest placements, which is the easiest to count by hand.
Field telling_field(const Rules& rules, Size size, Random& random) {
  constexpr int kTries = 40;
  Field best;
  std::pair<int, std::int64_t> best_rank{-1, 0};
  for (int tries = 0; tries < kTries; ++tries) {
    Field field = random_ships(rules, size, random);
    const auto count = [&](Touching touching) {
      return find_placements(field, ship_of(rules), touching).count();
    };
    const std::int64_t by_corners = count(Touching::kCorners);
    const std::int64_t placements = count(rules.touching);
    const int score = 3 * static_cast<int>(placements > 0) +
                      static_cast<int>(count(Touching::kNone) != by_corners) +
                      static_cast<int>(count(Touching::kAny) != by_corners) +
                      static_cast<int>(field != Field(size, kWater));
    const std::pair rank{score, -placements};
    if (rank <= best_rank) continue;
    best = std::move(field);
    best_rank = rank;
  }
  return best;
}

}  // namespace

Field random_ships(const Rules& rules, Size size, Random& random) {
  // About as many cells must be water for one placement. With a ship's cell in that many, a third
  // of the placements remain.
  const int cells = ship_of(rules).size();
  const int needed = rules.touching == Touching::kAny ? cells + 1 : 2 * cells + 4;
  Field field(size, kWater);
  const bool is_fleet = random.below(2) == 0;
  const int most = std::max(1, (is_fleet ? 1 : 2) * size.area() / needed);
  for (int ships = random.between(1 + most / 4, most); ships > 0; --ships) {
    const Cell start = size.cell_at(random.below(size.area()));
    if (is_fleet) {
      try_place(field, random.pick(random.pick(russian_fleet()).shape.outlines()), start,
                Touching::kNone);
    } else {
      field[start] = kShip;
    }
  }
  return field;
}

Field random_field(const Rules& rules, Scale scale, Random& random) {
  if (scale == Scale::kLargest) return random_ships(rules, rules.size, random);
  const std::vector<Outline> outlines = fitting_outlines(rules);
  const Size box = bounding_size(random.pick(outlines));
  // A margin of -1 leaves no room for the ship this way round.
  const Size margin = grown(random_size(scale == Scale::kSmall ? 6 : 30, random), {-2, -2});
  const Size size = grown(box, margin);
  return random_ships(
      rules, clipped({std::max(size.rows, 1), std::max(size.columns, 1)}, rules.size), random);
}

std::vector<std::string> samples(const Rules& rules) {
  const Size box = ship_box(rules);
  Random random(0);
  const Field empty(clipped(grown(box, {1, 0}), rules.size), kWater);
  const Field busy = telling_field(rules, clipped(grown(box, {2, 2}), rules.size), random);
  if (busy == empty) return {write_field(empty)};
  return {write_field(empty), write_field(busy)};
}

std::string opening(const Rules& rules) {
  const Size least = grown(ship_box(rules), {3, 3});
  const Size size{std::max(least.rows, 7), std::max(least.columns, 8)};
  Random random(0);
  return write_field(telling_field(rules, clipped(size, rules.size), random));
}

void add_cases(const Rules& rules, TestSet& set) {
  const auto add = [&](const Field& field, bool tricky = false) {
    if (fits(field.size(), rules.size)) set.add(TestGroup::kEdges, write_field(field), tricky);
  };
  const Size box = ship_box(rules);
  const int side = std::max(box.rows, box.columns);
  add(Field({1, 1}, kWater));
  add(Field({1, 1}, kShip));
  // Every way fits, and a symmetric ship's equal ways must count once.
  add(Field(clipped({side, side}, rules.size), kWater), /*tricky=*/true);
  // A placement must not wrap around a border.
  add(Field(clipped({1, 2 * side}, rules.size), kWater));
  add(Field(clipped({2 * side, 1}, rules.size), kWater));
  add(Field(clipped(grown(box, {1, 1}), rules.size), kShip));

  // Each way alone, as far as the touching rule lets a field pick one out.
  const std::vector<Outline> outlines = fitting_outlines(rules);
  for (const Outline& outline : outlines) {
    add(pocket(rules, outline), /*tricky=*/outline == outlines.back());
  }
  for (const Cell step : reach_of(Touching::kNone).subspan(1)) {
    const std::optional<Field> field = contact(rules, step);
    if (field) add(*field, /*tricky=*/step == kSides[0] || step == kCorners[0]);
  }
  add(telling_field(rules, clipped(grown(box, {3, 2}), rules.size), set.random()), /*tricky=*/true);
  if (!set.wants_large()) return;

  const auto [rows, columns] = rules.size;
  for (const Size size :
       {Size{box.rows, columns}, Size{rows, box.columns}, Size{std::max(rows - 1, 1), columns}}) {
    set.largest(write_field(random_ships(rules, size, set.random())));
  }
  for (const char cell : {kWater, kShip}) set.largest(write_field(Field(rules.size, cell)));
}

}  // namespace seabattle::variants::last_boat
