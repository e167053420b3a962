// The parameters that make a variant differ from its family's stock problem.
#pragma once

#include "base/merge_sort.hpp"
#include "grid/fleet.hpp"

namespace seabattle::variants {

// Bounds for every family. Most families have tighter ones of their own.
inline constexpr int kMaxShipCells = 100;
inline constexpr int kMaxShips = 100;

struct Rules {
  // Sorted by is_larger(), with no shape twice. Where any number of each will do, `ships` is 1.
  Fleet fleet;
  Touching touching = Touching::kNone;
  // The board, or the largest field; see FamilyInfo::is_size_fixed. Each side is at least 1.
  Size size;

  friend bool operator==(const Rules&, const Rules&) = default;
};

// The order in which shapes are listed. Those of one size keep their order.
inline Fleet smallest_first(Fleet fleet) {
  merge_sort(fleet,
             [](const ShipType& a, const ShipType& b) { return a.shape.size() < b.shape.size(); });
  return fleet;
}

}  // namespace seabattle::variants
