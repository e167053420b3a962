// Is the field a legal set of L-shaped ships, and of what sizes?
//
// Split the stars into side-connected groups by flood fill. Each group must be one of the four
// shapes, in some rotation, and no two groups may meet at a corner. The general fleet validator
// (grid/validation.hpp) makes these checks. O(n·m) time.
#pragma once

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

// How many ships there are of each size up to the largest, for a counting sort.
using SizeCounts = std::vector<int>;

// Nothing for an illegal field.
inline std::optional<SizeCounts> count_ships(const Field& field, const FleetRules& allowed) {
  const Validation validation = validate_field(field, allowed, 0);
  if (!validation.valid()) return std::nullopt;

  SizeCounts counts;
  for (int ship = 0; ship < validation.ships.count(); ++ship) {
    const int size = validation.ships.size(ship);
    if (size >= std::ssize(counts)) counts.resize(size + 1);
    ++counts[size];
  }
  return counts;
}

// The ships' sizes in non-decreasing order.
inline std::vector<int> sizes_of(const SizeCounts& counts) {
  std::vector<int> sizes;
  for (int size = 1; size < std::ssize(counts); ++size)
    sizes.insert(sizes.end(), counts[size], size);
  return sizes;
}

}  // namespace seabattle::l_ships
