// The odds of a position for someone who is waiting: exact where that is quick, or else estimated.
#pragma once

#include <cstdint>
#include <optional>

#include "grid/position.hpp"

namespace seabattle {

struct Odds {
  // The share of the placements that cover each cell. It is 0 or 1 only where that is proved.
  Grid<double> cells;
  bool is_exact = true;
};

// The same for a seed everywhere. Nothing if the estimate finds no placement. Throws `impossible`.
std::optional<Odds> quick_odds(const Position& position, std::uint64_t seed);

}  // namespace seabattle
