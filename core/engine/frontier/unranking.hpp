#pragma once

#include <vector>

#include "engine/frontier/sweep.hpp"

namespace seabattle::frontier {

// Follows paths with given ranks from the start, all together, one slot at a time. Paths are ranked
// by their first differing move, in the order of the layer's moves.
class Unranking {
 public:
  Unranking(const Graph& graph, const RowLayout& layout);

  // `rank` must be below the count. Call it before the first slot.
  void add_path(BigCount rank);
  // Takes the slots in order. `finish` must hold the slot's targets.
  void cross(SlotId slot, const Sweep& finish);
  // After the last slot: each path's berths.
  [[nodiscard]] std::vector<std::vector<BerthId>> take_berths() { return std::move(berths_); }

 private:
  struct Cursor {
    int path = 0;
    NodeId node = 0;
    // The usage so far.
    int row = 0;
    int index = 0;
    // Among the paths that have come this far.
    BigCount rank;
  };

  void take_move(Cursor cursor, const Layer& layer, const NodeId* batch_targets,
                 const Sweep& finish);

  const Graph& graph_;
  const RowLayout& layout_;
  // By the slot of their node.
  std::vector<std::vector<Cursor>> waiting_;
  std::vector<std::vector<BerthId>> berths_;
};

}  // namespace seabattle::frontier
