// Checks a drawn field against a fleet's rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid/fleet.hpp"
#include "grid/ships.hpp"
#include "text/message.hpp"

namespace seabattle {

struct FleetRules {
  Fleet fleet;
  Touching touching = Touching::kNone;
  // Whether the fleet names only the shapes, and any number of each will do.
  bool any_number = false;
};

struct Fault {
  enum class Kind : std::uint8_t { kShape, kContact, kExtra, kMissing };

  Kind kind;
  Message message;
  // The ship at fault, or the two cells that touch. None for a missing ship.
  std::vector<Cell> cells;
};

struct Validation {
  Ships ships;
  // For each ship, true if it has a wrong shape or is one too many.
  std::vector<bool> misfits;
  // The first faults, and the number of all.
  std::vector<Fault> faults;
  std::size_t fault_count = 0;

  [[nodiscard]] bool valid() const { return fault_count == 0; }
};

// Finds the ships and all that is wrong with them, describing at most `max_faults`. O(cells).
// With 0, only `valid()` is wanted, and the search may stop at the first fault.
// Cells that share a side are taken for one ship; for Touching::kAny, see validate_fleet().
Validation validate_field(const Field& field, const FleetRules& rules, std::size_t max_faults);

}  // namespace seabattle
