#pragma once

#include <vector>

#include "grid/ships.hpp"
#include "scene/scene.hpp"

namespace seabattle {

// One step for each shot of `order`, a permutation of 1 to its area, until no ship is afloat.
std::vector<Mark> replay_shots(const Grid<int>& order, const Ships& ships);

// Describes a cell that is shot in this round.
Message describe_shot(int round);

}  // namespace seabattle
