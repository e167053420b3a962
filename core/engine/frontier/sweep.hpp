// The frontier method, part two: counting the graph's paths.
//
// A backward sweep finds, for each node and usage, the ways to finish; at the start that is the
// count. A forward sweep finds the ways to arrive. The placements that use an edge's berth are then
// the ways to arrive at its source times the ways to finish from its target.
#pragma once

#include <span>
#include <vector>

#include "engine/frontier/arithmetic.hpp"
#include "engine/frontier/schedule.hpp"

namespace seabattle::frontier {

// The counts that a sweep holds between two steps. A copy is a checkpoint.
class Sweep {
 public:
  // The graph must have a path.
  Sweep(const Graph& graph, const RowLayout& layout, Arithmetic& arithmetic, Direction direction);

  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  [[nodiscard]] const Arithmetic& arithmetic() const { return *arithmetic_; }
  [[nodiscard]] int steps_done() const { return steps_done_; }
  [[nodiscard]] int steps_left() const { return schedule_.steps() - steps_done_; }

  void advance();
  // Takes a step, but keeps the counts that no later step needs.
  void advance_keeping();
  // Sets `uses` of each of the slot's berths to the paths through it. The `opposite` sweep must
  // hold the counts of the nodes that this step adds to.
  void advance_counting_uses(const Sweep& opposite, std::vector<BigCount>& uses);

  // This sweep of 32-bit integers, to be continued in an arithmetic of `Wide` numbers.
  template <class Wide>
  [[nodiscard]] Sweep widened(Arithmetic& arithmetic) const;

  // The group's rows, or nothing if it is not held.
  [[nodiscard]] std::span<const std::byte> counts(GroupId group) const { return counts_[group]; }
  [[nodiscard]] const std::byte* count_at(const Node& node, int row, int index) const;
  // After the last step: all paths.
  [[nodiscard]] const std::byte* total() const;

 private:
  // The end of an edge at which the opposite sweep's counts are needed.
  enum class Counted : std::uint8_t { kNeither, kSource, kTarget };
  struct NodeRows;
  struct Batch;

  // The only count of the start or the end that a placement passes.
  struct Terminal {
    GroupId group = 0;
    std::size_t offset = 0;
  };

  [[nodiscard]] Terminal terminal(bool is_start) const;
  void allocate(GroupId group);
  void release_unneeded();
  void add_edges(const Sweep& opposite, std::span<std::byte> paths);
  template <bool kCountsPaths>
  NodeRows locate(const Node& node, const Sweep& opposite);
  template <Counted kEnd>
  std::span<const RowRun> list_runs(Batch& batch, std::uint64_t sources, const RowStep& step,
                                    const Sweep& opposite);

  Schedule schedule_;
  const RowLayout* layout_;
  Arithmetic* arithmetic_;
  std::size_t row_bytes_;
  int steps_done_ = 0;
  std::vector<std::vector<std::byte>> counts_;
  std::vector<RowRun> runs_;
};

}  // namespace seabattle::frontier
