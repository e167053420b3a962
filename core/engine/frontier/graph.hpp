// The frontier method, part one: a graph whose paths are the placements.
//
// Scan the slots in order. At a free slot, either leave it empty or start a ship there. Later
// decisions depend only on which slots ahead lie in a shadow (the frontier) and on how many ships
// are placed (the usage). A node is a free slot with a frontier; an edge is one decision, and leads
// to the next free slot. The usage is not part of a node's key: a node stores a count for each.
//
// Time and memory are linear in the length of the board and exponential in its width.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/progress.hpp"
#include "engine/frontier/usage.hpp"

namespace seabattle::frontier {

struct Move {
  static constexpr BerthId kLeaveEmpty{-1};

  BerthId berth = kLeaveEmpty;
  Step step;
};

struct Edge {
  // A node of the layer `jump` slots on.
  std::uint32_t target = 0;
  std::uint16_t jump = 0;
  std::uint16_t move = 0;
};

struct Node {
  // The blocks of usages that lie on some path from the start to the end through this node.
  std::uint64_t blocks = 0;
  // Where its edges end, and its stored blocks begin, within the layer.
  std::uint32_t edges_end = 0;
  std::uint32_t first_block = 0;
};

// The nodes of one slot.
struct Layer {
  std::vector<Move> moves;
  std::vector<Node> nodes;
  std::vector<Edge> edges;
  std::uint32_t stored_blocks = 0;

  [[nodiscard]] std::span<const Edge> edges_of(std::size_t node) const {
    const std::uint32_t begin = node == 0 ? 0 : nodes[node - 1].edges_end;
    return {edges.data() + begin, edges.data() + nodes[node].edges_end};
  }
};

// The first layer holds only the start, and the last one the end.
struct Graph {
  Usage usage;
  std::vector<Layer> layers;
  int longest_jump = 1;

  [[nodiscard]] bool has_path() const { return layers.front().nodes.front().blocks != 0; }
};

// Throws TooLarge.
Graph build_graph(const PlacementModel& model, Budget& budget, const Progress& progress);

}  // namespace seabattle::frontier
