// Where a node's counts are stored.
//
// A row is the counts of a few consecutive blocks, added with a few vector instructions. A node has
// only the rows in which some block is useful, so most usages that cannot occur take no room.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "engine/frontier/graph.hpp"

namespace seabattle::frontier {

// How a move maps a node's counts to its target's.
struct RowStep {
  // The rows that have room for the ship, and how many rows further on it takes them.
  std::uint64_t from_rows = 0;
  int row_shift = 0;
  // Within a row, count i goes to count i + `shift` if it has room.
  int shift = 0;
  std::vector<char> has_room;

  // The rows that this takes to one that `target` has.
  [[nodiscard]] std::uint64_t rows_into(const Node& target) const {
    return target.blocks >> row_shift & from_rows;
  }
};

// Where a row that the node has lies among its group's.
inline std::uint32_t place_of(const Node& node, int row) {
  return node.first_row + std::popcount(node.blocks & ((std::uint64_t{1} << row) - 1));
}

struct RowLayout {
  // Chooses the width of a row and places the nodes' rows. Node::blocks then has a bit for each
  // row.
  explicit RowLayout(Graph& graph);

  // The useful blocks of all nodes together, and the rows that hold them.
  std::int64_t total_blocks = 0;
  std::int64_t total_rows = 0;
  // The counts in a row, and the most rows of one node.
  int width = 1;
  int rows = 1;
  // In the order of Usage::steps.
  std::vector<RowStep> steps;
};

}  // namespace seabattle::frontier
