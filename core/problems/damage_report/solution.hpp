// How many ships are intact, how many damaged, and how many sunk?
//
// Find the ships by flood fill over both hit and intact cells, and count the hits on each. One ship
// may have a million cells, so the fill uses an explicit stack (grid/ships.hpp): recursion that
// deep would overflow. O(N·M) time and memory.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "grid/ships.hpp"

namespace seabattle::damage_report {

// A ship's cell that has been hit. An intact one is kShip.
inline constexpr char kHit = 'x';

enum State : std::uint8_t { kIntact, kDamaged, kSunk };

inline std::int64_t hits_on(const Field& field, std::span<const Cell> ship) {
  return std::ranges::count_if(ship, [&](Cell cell) { return field[cell] == kHit; });
}

inline State state_of(const Field& field, std::span<const Cell> ship) {
  const std::int64_t hits = hits_on(field, ship);
  if (hits == 0) return kIntact;
  return hits == std::ssize(ship) ? kSunk : kDamaged;
}

struct Report {
  Ships ships;
  // How many are in each state.
  std::array<int, 3> counts{};
};

inline Report count_by_state(const Field& field) {
  Report report{Ships(ship_mask(field))};
  for (int ship = 0; ship < report.ships.count(); ++ship) {
    ++report.counts[state_of(field, report.ships.cells(ship))];
  }
  return report;
}

}  // namespace seabattle::damage_report
