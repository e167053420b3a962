#include "variants/spots.hpp"

#include <algorithm>

namespace seabattle::variants {
namespace {

Contact contact_of(const Field& field, const std::vector<Cell>& cells) {
  const auto has_neighbour = [&](Cell step) {
    return std::ranges::any_of(cells, [&](Cell cell) {
      return field.at_or(cell + step, kWater) == kShip || field.at_or(cell - step, kWater) == kShip;
    });
  };
  if (has_neighbour({0, 1}) || has_neighbour({1, 0})) return Contact::kSide;
  const bool on_anti = has_neighbour({1, -1});
  if (has_neighbour({1, 1})) return on_anti ? Contact::kBothDiagonals : Contact::kMainDiagonal;
  return on_anti ? Contact::kAntiDiagonal : Contact::kNone;
}

}  // namespace

bool allows(Touching touching, Contact contact) {
  if (touching == Touching::kNone) return contact == Contact::kNone;
  return touching == Touching::kAny || contact != Contact::kSide;
}

SpotFilter allowed_by(Touching touching) {
  return [touching](const Spot& spot) { return allows(touching, spot.contact); };
}

SpotFilter with_contact(Contact contact) {
  return [contact](const Spot& spot) { return spot.contact == contact; };
}

std::optional<std::vector<Cell>> put_ship(Field& field, const Shape& shape,
                                          const SpotFilter& filter, Random& random) {
  const int area = field.size().area();
  const int count = area * static_cast<int>(shape.outlines().size());
  Spot spot;
  // Sets `spot` to the candidate with that number, and says whether it will do.
  const auto try_spot = [&](int number) {
    const Cell first = field.size().cell_at(number % area);
    spot.turn = number / area;
    spot.cells.clear();
    for (const Cell step : shape.outlines()[spot.turn]) {
      if (field.at_or(first + step, kShip) == kShip) return false;
      spot.cells.push_back(first + step);
    }
    spot.contact = contact_of(field, spot.cells);
    return filter(spot);
  };

  // Guessing is quick where there are many spots. Where there are few, list them all.
  constexpr int kGuesses = 50;
  bool is_found = false;
  for (int guess = 0; guess < kGuesses && !is_found; ++guess) {
    is_found = try_spot(random.below(count));
  }
  if (!is_found) {
    std::vector<int> numbers;
    for (int number = 0; number < count; ++number) {
      if (try_spot(number)) numbers.push_back(number);
    }
    if (numbers.empty()) return std::nullopt;
    try_spot(random.pick(numbers));
  }
  for (const Cell cell : spot.cells) field[cell] = kShip;
  return spot.cells;
}

}  // namespace seabattle::variants
