#pragma once

#include <vector>

#include "base/progress.hpp"
#include "engine/sampling/berth_table.hpp"

namespace seabattle::sampling {

// Near-uniform and nearly independent placements, from one run of a Markov chain. The model must
// have a ship. Returns none if it finds no placement, and throws `impossible` if it proves that.
std::vector<Placement> sample_approximately(const BerthTable& table, Random& random, int count,
                                            const Progress& progress);

}  // namespace seabattle::sampling
