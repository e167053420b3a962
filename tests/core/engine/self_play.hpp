// Whole games against a hidden fleet, for the tests and for tests/bench/levels.cpp.
#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "engine/next_shot.hpp"
#include "grid/hidden_fleet.hpp"

namespace seabattle::test {

// `aim(position, seed)` gives each shot. The moves' seeds are drawn from the game's.
template <class Aim>
int shots_to_sink(HiddenFleet fleet, Touching touching, std::uint64_t seed, Aim aim) {
  Random random(seed);
  int shots = 0;
  for (; !fleet.is_sunk(); ++shots)
    fleet.shoot(aim(known_position(fleet, touching), random.next()));
  return shots;
}

inline auto aim_at(Level level) {
  return [level](const Position& position, std::uint64_t seed) {
    return next_shot(position, level, seed);
  };
}

}  // namespace seabattle::test
