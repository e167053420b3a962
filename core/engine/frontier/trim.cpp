#include "engine/frontier/trim.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace seabattle::frontier {
namespace {

[[gnu::noinline]] void trim_layer(Graph& graph, SlotId slot, int jump_bits) {
  Layer* const layer = &graph.layers[slot];
  Node* const nodes = graph.nodes.data();
  const std::uint64_t* sources = layer->sources.data();
  NodeId* edge = layer->targets.data();
  for (std::size_t first = 0; first < layer->node_count; first += kBatchSize) {
    std::array<std::uint64_t, kBatchSize> useful{};
    for (const Move& move : layer->moves) {
      const Step step = graph.usage.steps[move.step];
      for (std::uint64_t left = *sources++; left != 0; left &= left - 1, ++edge) {
        *edge = layer[*edge & ((1U << jump_bits) - 1)].first_node + (*edge >> jump_bits);
        useful[std::countr_zero(left)] |=
            nodes[*edge].blocks >> step.block_shift & step.from_blocks;
      }
    }
    for (std::size_t i = 0; i < std::min(kBatchSize, layer->node_count - first); ++i) {
      nodes[layer->first_node + first + i].blocks &= useful[i];
    }
  }
}

}  // namespace

void trim(Graph& graph, int jump_bits) {
  for (SlotId slot = graph.end_slot(); --slot >= 0;) trim_layer(graph, slot, jump_bits);
}

}  // namespace seabattle::frontier
