// Random boards of one variant: legal ones, and ones with a chosen fault.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "grid/position.hpp"
#include "variants/rules.hpp"
#include "variants/spots.hpp"

namespace seabattle::variants::classic_fleet {

// Which spots the ship with that number would rather take.
using Preference = std::function<bool(int ship, const Spot&)>;

Preference prefer(Contact contact);

class BoardMaker {
 public:
  // Throws InputError if it finds no way to place the fleet.
  explicit BoardMaker(Rules rules);

  [[nodiscard]] const Rules& rules() const { return rules_; }

  // A legal board, with each ship on a preferred spot if it has one.
  [[nodiscard]] Field legal(Random& random, const Preference& preference = {}) const;

  // A legal board with the ships `removed` taken off, and then the ships `added` put on: with that
  // contact, or else as the rules allow. Nothing if no room is found.
  [[nodiscard]] std::optional<Field> changed(const std::vector<Shape>& removed,
                                             const std::vector<Shape>& added, Random& random,
                                             std::optional<Contact> contact = std::nullopt) const;

  // A legal board with one ship moved into that contact, which may be against the rules.
  [[nodiscard]] std::optional<Field> touching(Contact contact, Random& random) const;

  // The ships side by side, with one cell moved. Only a search tells whether that is the fleet.
  [[nodiscard]] Field packed_with_moved_cell(Random& random) const;

  // About half are legal, and the others have one fault.
  [[nodiscard]] Field any(Random& random) const;

 private:
  struct Layout {
    Field field;
    Placement ships;
  };

  [[nodiscard]] std::optional<Layout> place_one_by_one(Random& random) const;
  [[nodiscard]] Layout mirror_known(Random& random) const;
  [[nodiscard]] Layout arrange(Random& random, const Preference& preference) const;

  Rules rules_;
  // One legal placement, for a fleet too tight to be placed at random.
  Placement known_;
};

}  // namespace seabattle::variants::classic_fleet
