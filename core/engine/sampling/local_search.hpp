#pragma once

#include <cstdint>

#include "engine/sampling/layout.hpp"

namespace seabattle::sampling {

// Makes an empty layout into a random placement, though not a uniform one. This is Minton's
// min-conflicts search: a ship goes where it displaces the least, and those it displaces wait for
// their turn. Returns false if that takes more than `max_work`.
bool place_by_local_search(Layout& layout, Random& random, std::int64_t max_work);

}  // namespace seabattle::sampling
