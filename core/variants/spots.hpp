// Puts a ship at a random place of a chosen kind, such as corner to corner with another.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "grid/fleet.hpp"

namespace seabattle::variants {

// How a ship touches the others. The diagonals differ, as a wrong program may check only one.
enum class Contact : std::uint8_t { kNone, kMainDiagonal, kAntiDiagonal, kBothDiagonals, kSide };

inline constexpr std::array kSingleContacts{Contact::kMainDiagonal, Contact::kAntiDiagonal,
                                            Contact::kSide};

bool allows(Touching touching, Contact contact);

// A place for a ship, all on water.
struct Spot {
  // An index into Shape::outlines().
  int turn = 0;
  // In reading order.
  std::vector<Cell> cells;
  Contact contact = Contact::kNone;
};

using SpotFilter = std::function<bool(const Spot&)>;

SpotFilter allowed_by(Touching touching);
SpotFilter with_contact(Contact contact);

// Draws the ship on a random spot that passes the filter, and returns its cells. Nothing if there
// is no such spot.
std::optional<std::vector<Cell>> put_ship(Field& field, const Shape& shape,
                                          const SpotFilter& filter, Random& random);

}  // namespace seabattle::variants
