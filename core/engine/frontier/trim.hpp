#pragma once

#include "engine/frontier/graph.hpp"

namespace seabattle::frontier {

// The last pass of building a graph, from the end. Drops the blocks from which the end cannot be
// reached, and turns each target into a NodeId. Until then a target is its index in its layer,
// above `jump_bits` bits for the number of slots to that layer.
void trim(Graph& graph, int jump_bits);

}  // namespace seabattle::frontier
