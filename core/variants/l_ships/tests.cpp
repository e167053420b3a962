// A case is left out if the largest field has no room for it.
#include "variants/l_ships/tests.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "problems/l_ships/tests.hpp"
#include "variants/shapes.hpp"
#include "variants/spots.hpp"

namespace seabattle::variants::l_ships {
namespace {

namespace stock = seabattle::l_ships;

void add_field(Fields& fields, std::optional<Field> field) {
  if (field) fields.push_back(std::move(*field));
}

// The least field that holds these cells, unless it is past the largest.
std::optional<Field> field_around(const std::vector<Cell>& cells, Size largest) {
  const Size size = bounding_size(cells);
  if (!fits(size, largest)) return std::nullopt;
  const Cell corner = top_left(cells);
  Field field(size, kWater);
  for (const Cell cell : cells) field[cell - corner] = kShip;
  return field;
}

// A field for each way to turn and mirror the shape.
Fields turns_of(const Shape& shape, Size largest) {
  Fields fields;
  for (const Outline& outline : shape.outlines()) add_field(fields, field_around(outline, largest));
  return fields;
}

// A field for each of the first `count` shapes that fit and are not allowed.
void add_wrong_shapes(const Rules& rules, const std::vector<Shape>& shapes, std::size_t count,
                      Fields& fields, Random& random) {
  for (const Shape& shape : shapes) {
    if (count == 0) return;
    if (has_shape(rules.fleet, shape) || !fits(shape, rules.size)) continue;
    fields.push_back(random.pick(turns_of(shape, rules.size)));
    --count;
  }
}

// The least field around two ships with that contact. Nothing only if no field can hold them.
std::optional<Field> pair_of(const Rules& rules, const Shape& first, const Shape& second,
                             Contact contact, Random& random) {
  // With this much water all round the first ship, the second can be anywhere beside it.
  const int margin = draw_shape(second).size().columns;
  std::vector<Outline> turns = first.outlines();
  random.shuffle(turns);
  for (Outline& cells : turns) {
    const Size box = bounding_size(cells);
    if (!fits(box, rules.size)) continue;
    const Size room{std::min(margin, rules.size.rows - box.rows),
                    std::min(margin, rules.size.columns - box.columns)};
    const int left = top_left(cells).column;
    Field field({box.rows + 2 * room.rows, box.columns + 2 * room.columns}, kWater);
    for (Cell& cell : cells) {
      cell = cell + Cell{room.rows, room.columns - left};
      field[cell] = kShip;
    }
    std::optional<Field> pair;
    const auto is_wanted = [&](const Spot& spot) {
      if (spot.contact != contact) return false;
      std::vector<Cell> both = cells;
      both.insert(both.end(), spot.cells.begin(), spot.cells.end());
      pair = field_around(both, rules.size);
      return pair.has_value();
    };
    // The spot that is taken is the last one to be tried.
    if (put_ship(field, second, is_wanted, random)) return pair;
  }
  return std::nullopt;
}

// The first pair of the smallest shapes that can have the contact.
std::optional<Field> any_pair(const Rules& rules, Contact contact, Random& random) {
  const Fleet shapes = smallest_first(rules.fleet);
  for (std::size_t larger = 0; larger < shapes.size(); ++larger) {
    for (std::size_t smaller = 0; smaller <= larger; ++smaller) {
      auto pair = pair_of(rules, shapes[larger].shape, shapes[smaller].shape, contact, random);
      if (pair) return pair;
    }
  }
  return std::nullopt;
}

std::optional<Field> corner_pair(const Rules& rules, Random& random) {
  auto pair = any_pair(rules, Contact::kMainDiagonal, random);
  return pair ? pair : any_pair(rules, Contact::kBothDiagonals, random);
}

// Adds up to `ships` allowed ships, and stops when no shape has room.
void scatter(Field& field, const Rules& rules, int ships, Random& random) {
  Fleet shapes = rules.fleet;
  while (ships > 0 && !shapes.empty()) {
    const auto type = shapes.begin() + random.below(static_cast<int>(shapes.size()));
    if (put_ship(field, type->shape, allowed_by(rules.touching), random)) {
      --ships;
    } else {
      shapes.erase(type);
    }
  }
}

// One ship of each shape, on as few small fields as hold them.
Fields with_every_shape(const Rules& rules, Random& random) {
  const int side = std::max(6, draw_shape(rules.fleet.front().shape).size().columns);
  Fields fields;
  for (const ShipType& type : rules.fleet) {
    const auto put = [&](Field& field) {
      return put_ship(field, type.shape, with_contact(Contact::kNone), random).has_value();
    };
    if (std::ranges::any_of(fields, put)) continue;
    const Size size = clipped({side, side + 3}, rules.size);
    put(fields.emplace_back(fits(type.shape, size) ? size : rules.size, kWater));
  }
  return fields;
}

// Shapes that a program may allow by mistake, as it was written for other rules.
std::vector<Shape> usual_shapes(Size largest) {
  constexpr int kCellsOfAll = 6;
  std::vector<Shape> shapes = all_shapes(kCellsOfAll);
  for (int side = 4; side <= std::max(largest.rows, largest.columns); ++side) {
    shapes.push_back(Shape::equal_l(2 * side - 1));
    if (side > kCellsOfAll) shapes.push_back(Shape::line(side));
  }
  return shapes;
}

// The stock problem's shapes that this variant does not allow.
void add_stock_shapes(const Rules& rules, Fields& fields, Random& random) {
  for (const ShipType& type : stock::rules().fleet) {
    add_wrong_shapes(rules, {type.shape}, 1, fields, random);
  }
}

void add_tricky(const Rules& rules, TestSet& set) {
  Random& random = set.random();
  const auto add = [&](const Fields& fields) {
    if (!fields.empty()) set.tricky(stock::write_fields(fields));
  };
  Fields contacts;
  for (const Contact contact : kSingleContacts)
    add_field(contacts, any_pair(rules, contact, random));
  add(contacts);

  // The shape with the most turns, in all of them.
  const auto count_turns = [](const ShipType& type) { return type.shape.outlines().size(); };
  add(turns_of(std::ranges::max(rules.fleet, {}, count_turns).shape, rules.size));

  Fields wrong_sizes;
  const Shape& largest = rules.fleet.front().shape;
  add_wrong_shapes(rules, with_cell_added(largest), 1, wrong_sizes, random);
  add_wrong_shapes(rules, with_cell_removed(largest), 1, wrong_sizes, random);
  add_stock_shapes(rules, wrong_sizes, random);
  add(wrong_sizes);

  Fields lookalikes;
  for (const ShipType& type : rules.fleet) {
    add_wrong_shapes(rules, with_cell_moved(type.shape), 1, lookalikes, random);
  }
  add(lookalikes);
  add(with_every_shape(rules, random));
}

// Each shape with other ships inside its bounding box, if it leaves room for any.
void add_nested_ships(const Rules& rules, Fields& fields, Random& random) {
  for (const ShipType& type : rules.fleet) {
    Field field = random.pick(turns_of(type.shape, rules.size));
    scatter(field, rules, field.size().area(), random);
    fields.push_back(std::move(field));
  }
}

}  // namespace

bool can_meet_at_corner(const Rules& rules) {
  Random random(0);
  return corner_pair(rules, random).has_value();
}

Field random_field(const Rules& rules, Size size, Random& random) {
  // The page's board may be far larger than a test's, too large for a pass over it for each ship.
  constexpr int kMaxArea = 2500;
  if (size.area() > kMaxArea) return scatter_ships(size, rules.fleet, rules.touching, random);
  const int mean_cells = cell_count(rules.fleet) / static_cast<int>(rules.fleet.size());
  const int most = size.area() / (2 * mean_cells + 3) + 1;
  Field field(size, kWater);
  scatter(field, rules, random.between((most + 1) / 2, most), random);

  const Shape& shape = random.pick(rules.fleet).shape;
  const int flaw = random.below(8);
  if (flaw < 2) {
    put_ship(field, shape, with_contact(kSingleContacts.at(random.below(3))), random);
  } else if (flaw == 2) {
    put_ship(field, random.pick(with_cell_added(shape)), allowed_by(rules.touching), random);
  }
  // A field must have a star.
  if (flaw == 3 || std::ranges::count(field.values(), kShip) == 0) {
    field[size.cell_at(random.below(size.area()))] = kShip;
  }
  return field;
}

Fields random_fields(const Rules& rules, Scale scale, Random& random) {
  Fields fields(by_scale(scale, random.between(1, 3), 20, stock::kMaxFields));
  const Size most = scale == Scale::kSmall ? clipped({7, 7}, rules.size) : rules.size;
  for (Field& field : fields) {
    // Large enough for at least one shape.
    const Size least = random.pick(turns_of(random.pick(rules.fleet).shape, rules.size)).size();
    const Size size{std::max(least.rows, random.between(1, most.rows)),
                    std::max(least.columns, random.between(1, most.columns))};
    field = random_field(rules, scale == Scale::kLargest ? rules.size : size, random);
  }
  return fields;
}

std::vector<std::string> make_samples(const Rules& rules) {
  Random random(0);
  Fields legal = with_every_shape(rules, random);
  Fields illegal;
  add_field(rules.touching == Touching::kNone ? illegal : legal, corner_pair(rules, random));
  Fields wrong;
  add_field(wrong, any_pair(rules, Contact::kSide, random));
  add_wrong_shapes(rules, with_cell_moved(rules.fleet.front().shape), 1, wrong, random);
  add_wrong_shapes(rules, with_cell_added(rules.fleet.front().shape), 1, wrong, random);
  add_wrong_shapes(rules, all_shapes(3), wrong.size() < 3 ? 1 : 0, wrong, random);
  for (const Field& field : wrong) {
    // Two ships side by side may make a larger one.
    const bool is_legal =
        stock::count_ships(field, {rules.fleet, rules.touching, true}).has_value();
    if (!is_legal && std::ranges::count(illegal, field) == 0) illegal.push_back(field);
  }
  if (illegal.empty()) return {stock::write_fields(legal)};
  return {stock::write_fields(legal), stock::write_fields(illegal)};
}

void add_cases(const Rules& rules, TestSet& set) {
  constexpr std::size_t kOfEachKind = 12;
  add_tricky(rules, set);
  if (!set.wants_large()) return;

  Random& random = set.random();
  Fields fields;
  for (const ShipType& type : rules.fleet) {
    const Shape& shape = type.shape;
    for (const Field& field : turns_of(shape, rules.size)) fields.push_back(field);
    for (const auto near : {with_cell_added, with_cell_removed, with_cell_moved}) {
      add_wrong_shapes(rules, near(shape), kOfEachKind, fields, random);
    }
    for (const Contact contact : kSingleContacts) {
      add_field(fields, pair_of(rules, shape, shape, contact, random));
      add_field(fields, pair_of(rules, shape, random.pick(rules.fleet).shape, contact, random));
    }
  }
  const std::vector<Shape> usual = usual_shapes(rules.size);
  add_wrong_shapes(rules, usual, usual.size(), fields, random);
  add_field(fields, corner_pair(rules, random));
  add_nested_ships(rules, fields, random);
  random.shuffle(fields);
  stock::add_fields(set, fields);

  // As many ships as fit, and one group as large as the field.
  Field crowded(rules.size, kWater);
  scatter(crowded, {{rules.fleet.back()}, rules.touching, rules.size}, rules.size.area(), random);
  for (const Field& field : {crowded, Field(rules.size, kShip)}) {
    set.largest(stock::write_fields(Fields(stock::kMaxFields, field)));
  }
}

}  // namespace seabattle::variants::l_ships
