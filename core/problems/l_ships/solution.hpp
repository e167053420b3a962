// Is the field a legal set of L-shaped ships, and of what sizes?
//
// Split the stars into side-connected groups by flood fill. Each group must be one of the four
// shapes, in some rotation, and no two groups may meet at a corner. The general fleet validator
// (grid/validation.hpp) makes these checks. O(n·m) time.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "grid/validation.hpp"

namespace seabattle::l_ships {

inline const FleetRules& rules() {
  static const FleetRules l_rules{
      .fleet = {{Shape::line(1)}, {Shape::equal_l(3)}, {Shape::equal_l(5)}, {Shape::equal_l(7)}},
      .touching = Touching::kNone,
      .any_number = true};
  return l_rules;
}

// How many ships there are of 1, 3, 5 and 7 cells, for a counting sort.
using SizeCounts = std::array<int, 4>;

// Nothing for an illegal field.
inline std::optional<SizeCounts> count_ships(const Field& field) {
  const Validation validation = validate_field(field, rules(), 0);
  if (!validation.valid()) return std::nullopt;

  SizeCounts counts{};
  for (int ship = 0; ship < validation.ships.count(); ++ship)
    ++counts[validation.ships.size(ship) / 2];
  return counts;
}

// The ships' sizes in non-decreasing order.
inline std::vector<int> sizes_of(const SizeCounts& counts) {
  std::vector<int> sizes;
  for (int size = 1; size <= 7; size += 2) sizes.insert(sizes.end(), counts[size / 2], size);
  return sizes;
}

}  // namespace seabattle::l_ships
