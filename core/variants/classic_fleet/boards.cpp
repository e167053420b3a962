#include "variants/classic_fleet/boards.hpp"

#include <algorithm>
#include <utility>

#include "engine/sampling/local_search.hpp"
#include "engine/search.hpp"
#include "text/reader.hpp"
#include "variants/shapes.hpp"

namespace seabattle::variants::classic_fleet {
namespace {

constexpr MessageTemplate kNoRoom{
    "impossible.classic-fleet",
    "This fleet cannot be placed on a board of {rows}×{columns} under this rule of touching. "
    "Take a larger board or fewer ships."};
constexpr MessageTemplate kTooTight{
    "impossible.classic-fleet.not-found",
    "No way was found to place this fleet on a board of {rows}×{columns}: if there is one, it is "
    "too tight to make tests from. Take a larger board or fewer ships."};

// The work is bounded, as the page makes a variant on each edit of its rules.
Placement find_one_placement(const Rules& rules) {
  constexpr std::int64_t kLocalSearchWork = 50'000'000;
  constexpr std::int64_t kBacktrackingTries = 3'000'000;
  const auto [rows, columns] = rules.size;
  const PlacementModel model({Field(rules.size, kUnknown), rules.fleet, rules.touching});
  if (model.is_infeasible()) throw InputError(kNoRoom(rows, columns));

  const sampling::BerthTable table(model, rules.touching);
  sampling::Layout layout(table);
  Random random(0);
  if (sampling::place_by_local_search(layout, random, kLocalSearchWork)) {
    return model.to_placement(layout.berths());
  }
  SearchResult result = search_placement(model, kBacktrackingTries);
  if (!result.placement) throw InputError((result.gave_up ? kTooTight : kNoRoom)(rows, columns));
  return std::move(*result.placement);
}

void paint(Field& field, const std::vector<Cell>& cells, char value) {
  for (const Cell cell : cells) field[cell] = value;
}

}  // namespace

Preference prefer(Contact contact) {
  return [contact](int /*ship*/, const Spot& spot) { return spot.contact == contact; };
}

BoardMaker::BoardMaker(Rules rules)
    : rules_(std::move(rules)), known_(find_one_placement(rules_)) {}

std::optional<BoardMaker::Layout> BoardMaker::place_one_by_one(Random& random) const {
  Layout layout{Field(rules_.size, kWater), {}};
  for (const auto& [shape, ships] : rules_.fleet) {
    for (int ship = 0; ship < ships; ++ship) {
      auto cells = put_ship(layout.field, shape, allowed_by(rules_.touching), random);
      if (!cells) return std::nullopt;
      layout.ships.push_back(std::move(*cells));
    }
  }
  return layout;
}

BoardMaker::Layout BoardMaker::mirror_known(Random& random) const {
  const auto [rows, columns] = rules_.size;
  const int flips = random.below(rows == columns ? 8 : 4);
  Layout layout{Field(rules_.size, kWater), known_};
  for (std::vector<Cell>& ship : layout.ships) {
    for (Cell& cell : ship) {
      if ((flips & 1) != 0) cell.row = rows - 1 - cell.row;
      if ((flips & 2) != 0) cell.column = columns - 1 - cell.column;
      if ((flips & 4) != 0) std::swap(cell.row, cell.column);
    }
    paint(layout.field, ship, kShip);
  }
  return layout;
}

BoardMaker::Layout BoardMaker::arrange(Random& random, const Preference& preference) const {
  std::optional<Layout> placed = place_one_by_one(random);
  Layout layout = placed ? std::move(*placed) : mirror_known(random);
  for (int ship = 0; ship < std::ssize(layout.ships); ++ship) {
    std::vector<Cell>& cells = layout.ships[ship];
    const auto is_wanted = [&](const Spot& spot) {
      return allows(rules_.touching, spot.contact) && (!preference || preference(ship, spot));
    };
    paint(layout.field, cells, kWater);
    cells = put_ship(layout.field, Shape(cells), is_wanted, random).value_or(cells);
    paint(layout.field, cells, kShip);
  }
  return layout;
}

Field BoardMaker::legal(Random& random, const Preference& preference) const {
  return arrange(random, preference).field;
}

std::optional<Field> BoardMaker::changed(const std::vector<Shape>& removed,
                                         const std::vector<Shape>& added, Random& random,
                                         std::optional<Contact> contact) const {
  constexpr int kTries = 4;
  for (int tries = 0; tries < kTries; ++tries) {
    // Ships that stand apart cannot make up for the fault by being cut another way.
    Layout layout = arrange(random, prefer(Contact::kNone));
    random.shuffle(layout.ships);
    for (const Shape& shape : removed) {
      const auto ship = std::ranges::find_if(
          layout.ships, [&](const std::vector<Cell>& cells) { return Shape(cells) == shape; });
      if (ship == layout.ships.end()) return std::nullopt;
      paint(layout.field, *ship, kWater);
      layout.ships.erase(ship);
    }
    const auto put = [&](const Shape& shape) {
      return put_ship(layout.field, shape, with_contact(contact.value_or(Contact::kNone)),
                      random) ||
             (!contact && put_ship(layout.field, shape, allowed_by(rules_.touching), random));
    };
    if (std::ranges::all_of(added, put)) return std::move(layout.field);
  }
  return std::nullopt;
}

std::optional<Field> BoardMaker::touching(Contact contact, Random& random) const {
  Fleet types = rules_.fleet;
  random.shuffle(types);
  for (const ShipType& type : types) {
    if (auto board = changed({type.shape}, {type.shape}, random, contact)) return board;
  }
  return std::nullopt;
}

Field BoardMaker::packed_with_moved_cell(Random& random) const {
  Layout layout = arrange(random, prefer(Contact::kSide));
  const Cell cell = random.pick(random.pick(layout.ships));
  if (put_ship(layout.field, Shape::line(1), with_contact(Contact::kSide), random)) {
    layout.field[cell] = kWater;
  }
  return std::move(layout.field);
}

Field BoardMaker::any(Random& random) const {
  const Shape& shape = random.pick(rules_.fleet).shape;
  const bool may_share_sides = rules_.touching == Touching::kAny;
  std::optional<Field> board;
  switch (random.below(8)) {
    case 0: board = changed({shape}, {random.pick(rules_.fleet).shape}, random); break;
    case 1: board = touching(kSingleContacts.at(random.below(3)), random); break;
    case 2:
      board = may_share_sides ? packed_with_moved_cell(random) : touching(Contact::kSide, random);
      break;
    case 3: {
      // Often of the same size.
      const std::vector<Shape> smaller = with_cell_removed(shape);
      const std::vector<Shape> wrong =
          with_cell_added(smaller.empty() ? shape : random.pick(smaller));
      board = changed({shape}, {random.pick(wrong)}, random);
      break;
    }
    case 4: {
      Field flipped = legal(random);
      char& cell = flipped[rules_.size.cell_at(random.below(rules_.size.area()))];
      cell = cell == kShip ? kWater : kShip;
      return flipped;
    }
    default: break;
  }
  if (board) return std::move(*board);
  return may_share_sides && random.below(3) > 0 ? legal(random, prefer(Contact::kSide))
                                                : legal(random);
}

}  // namespace seabattle::variants::classic_fleet
