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
#include <functional>
#include <vector>

#include "engine/frontier/usage.hpp"

namespace seabattle::frontier {

// Nodes are numbered by slot, and within a slot in the order in which the scan first reaches them.
using NodeId = std::uint32_t;
using GroupId = std::uint32_t;

struct Move {
  static constexpr BerthId kLeaveEmpty{-1};

  BerthId berth = kLeaveEmpty;
  // The index of its effect in Usage::steps.
  int step = 0;
};

struct Node {
  // The blocks of usages that lie on some path from the start to the end through this node.
  std::uint64_t blocks = 0;
  GroupId group = 0;
  // Where its rows of counts (rows.hpp) begin, among its group's.
  std::uint32_t first_row = 0;
};

// The nodes of one slot that are first reached from the same earlier slot. A sweep in either
// direction needs their counts only between those two slots, so they share one piece of memory.
struct Group {
  // -1 for the start.
  SlotId source{-1};
  SlotId slot{};
  std::uint32_t rows = 0;
};

// A layer's nodes are handled in batches, one move at a time. The inner loops then do not branch on
// the move, and a batch's counts stay in the processor's cache from one move to the next.
inline constexpr std::size_t kBatchSize = 64;

// The nodes of one slot, and the edges that leave them.
struct Layer {
  std::vector<Move> moves;
  NodeId first_node = 0;
  std::uint32_t node_count = 0;
  // For each batch and then each move, a bit for each of the batch's nodes that can make the move.
  std::vector<std::uint64_t> sources;
  // For each of those bits, where the move leads.
  std::vector<NodeId> targets;
  // Its own groups, and those that it is the first to reach.
  std::vector<GroupId> groups;
  std::vector<GroupId> reached_groups;
};

// The first layer holds only the start, which is node 0, and the last one the end.
struct Graph {
  Usage usage;
  std::vector<Layer> layers;
  std::vector<Node> nodes;
  std::vector<Group> groups;

  [[nodiscard]] SlotId end_slot() const { return static_cast<SlotId>(layers.size() - 1); }
  [[nodiscard]] bool has_path() const { return nodes.front().blocks != 0; }
};

// The size of a graph under construction.
struct GraphSize {
  int slots = 0;
  int frontier_words = 0;
  int key_words = 0;

  int slots_done = 0;
  std::int64_t moves = 0;
  std::int64_t edges = 0;
  std::int64_t nodes = 1;
  // The nodes of the slots that are done.
  std::int64_t nodes_done = 0;
  // In the blocks with which those nodes can be reached.
  std::int64_t counts_done = 0;
};

// `on_growth` is called before the first slot and after each, and may throw. Throws TooLarge.
Graph build_graph(const PlacementModel& model, Budget& budget,
                  const std::function<void(const GraphSize&)>& on_growth);

}  // namespace seabattle::frontier
