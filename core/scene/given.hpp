// What a problem's scene shows of the input, without what the answer adds.
#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace seabattle {

// What the input has on a cell; water off the board. A shot drawn as its number counts as a miss,
// or as a hit if it is on a ship.
Look given_look(const Scene& scene, Cell cell);

// The same for every cell of the board, row after row.
std::vector<Look> given_looks(const Scene& scene);

// Leaves only the input in the scene, for an exercise that is not yet solved.
void conceal(Scene& scene);

}  // namespace seabattle
