#include "engine/frontier/rows.hpp"

#include <algorithm>
#include <span>

namespace seabattle::frontier {
namespace {

// Wider rows are no faster.
constexpr int kMaxWidth = 24;
// The most blocks that rows may hold for each useful one.
constexpr double kMaxPadding = 1.6;
// Nodes to look at when choosing a width.
constexpr std::size_t kSampledNodes = 1000;

// The rows that hold any of the blocks.
std::uint64_t rows_of(std::uint64_t blocks, int blocks_in_row, int rows) {
  if (blocks_in_row == 1) return blocks;
  const std::uint64_t row_mask = (std::uint64_t{1} << blocks_in_row) - 1;
  std::uint64_t found = 0;
  for (int row = 0; row < rows; ++row, blocks >>= blocks_in_row) {
    found |= static_cast<std::uint64_t>((blocks & row_mask) != 0) << row;
  }
  return found;
}

// A row takes whole digits of the block, so that a ship moves counts either within rows or between.
int choose_blocks_in_row(const Graph& graph) {
  int blocks_in_row = 1;
  for (const int radix : graph.usage.block_radices) {
    const int wider = blocks_in_row * radix;
    if (wider * graph.usage.lanes > kMaxWidth) break;
    int useful = 0;
    int stored = 0;
    for (std::size_t i = 0; i < graph.nodes.size(); i += graph.nodes.size() / kSampledNodes + 1) {
      const std::uint64_t blocks = graph.nodes[i].blocks;
      useful += std::popcount(blocks);
      stored += std::popcount(rows_of(blocks, wider, graph.usage.blocks / wider)) * wider;
    }
    if (stored > kMaxPadding * useful) break;
    blocks_in_row = wider;
  }
  return blocks_in_row;
}

RowStep to_row_step(const Step& step, const Usage& usage, int blocks_in_row) {
  const int rows = usage.blocks / blocks_in_row;
  RowStep made{.from_rows = rows_of(step.from_blocks, blocks_in_row, rows),
               .row_shift = step.block_shift / blocks_in_row,
               .shift = step.block_shift % blocks_in_row * usage.lanes + step.lane_shift,
               .has_room = {}};
  for (int i = 0; i + made.shift < usage.lanes * blocks_in_row; ++i) {
    made.has_room.push_back(static_cast<char>((step.from_blocks >> i / usage.lanes & 1U) != 0 &&
                                              i % usage.lanes + step.lane_shift < usage.lanes));
  }
  return made;
}

// Returns the layer's useful blocks.
[[gnu::noinline]] std::int64_t place_rows(Graph& graph, const Layer& layer, int blocks_in_row) {
  const int rows = graph.usage.blocks / blocks_in_row;
  Group* const groups = graph.groups.data();
  std::int64_t blocks = 0;
  for (Node& node : std::span(graph.nodes).subspan(layer.first_node, layer.node_count)) {
    blocks += std::popcount(node.blocks);
    node.blocks = rows_of(node.blocks, blocks_in_row, rows);
    node.first_row = groups[node.group].rows;
    groups[node.group].rows += std::popcount(node.blocks);
  }
  return blocks;
}

}  // namespace

RowLayout::RowLayout(Graph& graph) {
  const int blocks_in_row = choose_blocks_in_row(graph);
  width = graph.usage.lanes * blocks_in_row;
  rows = graph.usage.blocks / blocks_in_row;
  for (const Step& step : graph.usage.steps) {
    steps.push_back(to_row_step(step, graph.usage, blocks_in_row));
  }
  for (const Layer& layer : graph.layers) total_blocks += place_rows(graph, layer, blocks_in_row);
  for (const Group& group : graph.groups) total_rows += group.rows;
}

}  // namespace seabattle::frontier
