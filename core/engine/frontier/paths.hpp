// The frontier method, part two: counting the graph's paths.
//
// A pass from the end finds, for each node and usage, the ways to finish; at the start that is the
// count. A pass from the start finds the ways to arrive. The placements that use an edge's berth
// are then the ways to arrive at its source times the ways to finish from its target.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/frontier/graph.hpp"

namespace seabattle::frontier {

template <class Arithmetic>
class Paths {
 public:
  using Digit = typename Arithmetic::Digit;

  Paths(const Graph& graph, Arithmetic arithmetic)
      : graph_(graph), arithmetic_(arithmetic), finish_(graph.layers.size()) {}

  [[nodiscard]] std::int64_t bytes_for(bool keep_all) const {
    return window_bytes(keep_all ? slots() : graph_.longest_jump + 1);
  }

  // Finds the ways to finish. Unless `keep_all`, a layer is dropped once no edge can lead to it.
  void sweep_back(bool keep_all, Budget& budget, const Progress& progress) {
    budget.charge(bytes_for(keep_all));
    finish_.back() = zeros(slots() - 1);
    // The end is the only node of its layer with a block, and has just the last one.
    finish_.back()[(lanes() - 1) * arithmetic_.digits()] = 1;
    for (std::size_t slot = slots() - 1; slot-- > 0;) {
      finish_[slot] = zeros(slot);
      pull(slot);
      if (const std::size_t passed = slot + graph_.longest_jump; !keep_all && passed < slots()) {
        finish_[passed] = Row();
      }
      progress(1 - static_cast<double>(slot) / static_cast<double>(slots()));
    }
  }

  [[nodiscard]] const Digit* total() const { return finish_.front().data(); }

  // After a sweep back that kept all: how many placements use each berth.
  std::vector<BigCount> sweep_forward(int berths, Budget& budget, const Progress& progress) {
    budget.charge(bytes_for(false));
    std::vector<BigCount> uses(berths);
    std::vector<Row> arrive(slots());
    for (std::size_t slot = 0, ready = 0; slot + 1 < slots(); ++slot) {
      for (; ready < slots() && ready <= slot + graph_.longest_jump; ++ready) {
        arrive[ready] = zeros(ready);
      }
      if (slot == 0) arrive[0][0] = 1;
      const Row through = push(slot, arrive);
      const std::vector<Move>& moves = graph_.layers[slot].moves;
      for (std::size_t move = 0; move < moves.size(); ++move) {
        if (moves[move].berth == Move::kLeaveEmpty) continue;
        uses[moves[move].berth] = arithmetic_.read(&through[move * arithmetic_.digits()]);
      }
      arrive[slot] = Row();
      finish_[slot] = Row();
      progress(static_cast<double>(slot) / static_cast<double>(slots()));
    }
    return uses;
  }

  // After a sweep back that kept all: the berths of the path number `rank`.
  [[nodiscard]] std::vector<BerthId> path(BigCount rank) const {
    std::vector<BerthId> berths;
    std::size_t slot = 0;
    std::uint32_t node = 0;
    for (int block = 0, lane = 0; slot + 1 < slots();) {
      const Layer& layer = graph_.layers[slot];
      for (const Edge edge : layer.edges_of(node)) {
        const auto& [berth, step] = layer.moves[edge.move];
        const Node& target = graph_.layers[slot + edge.jump].nodes[edge.target];
        if ((open_blocks(target, step) >> block & 1U) == 0) continue;
        if (lane + step.lane_shift == lanes()) continue;
        const std::size_t at = offset(target, block + step.block_shift, lane + step.lane_shift);
        if (const BigCount ways = arithmetic_.read(&finish_[slot + edge.jump][at]); rank >= ways) {
          rank -= ways;
          continue;
        }
        if (berth != Move::kLeaveEmpty) berths.push_back(berth);
        slot += edge.jump;
        node = edge.target;
        block += step.block_shift;
        lane += step.lane_shift;
        break;
      }
    }
    return berths;
  }

 private:
  using Row = std::vector<Digit>;

  [[nodiscard]] std::size_t slots() const { return graph_.layers.size(); }
  [[nodiscard]] int lanes() const {
    return Arithmetic::kFixedLanes != 0 ? Arithmetic::kFixedLanes : graph_.usage.lanes;
  }

  [[nodiscard]] Row zeros(std::size_t slot) const {
    return Row(std::size_t{graph_.layers[slot].stored_blocks} * lanes() * arithmetic_.digits());
  }

  // The peak memory of `length` consecutive layers.
  [[nodiscard]] std::int64_t window_bytes(std::size_t length) const {
    std::int64_t blocks = 0;
    std::int64_t most = 0;
    for (std::size_t slot = 0; slot < slots(); ++slot) {
      blocks += graph_.layers[slot].stored_blocks;
      if (slot >= length) blocks -= graph_.layers[slot - length].stored_blocks;
      most = std::max(most, blocks);
    }
    return most * lanes() * static_cast<std::int64_t>(arithmetic_.digits() * sizeof(Digit));
  }

  // The blocks that `step` takes to one that `target` stores.
  static std::uint64_t open_blocks(const Node& target, const Step& step) {
    return target.blocks >> step.block_shift & step.from_blocks;
  }

  // Only a node's own blocks are stored, so a block's place is the number of those before it.
  [[nodiscard]] std::size_t offset(const Node& node, int block, int lane) const {
    const int before = std::popcount(node.blocks & ((std::uint64_t{1} << block) - 1));
    return (std::size_t{node.first_block + before} * lanes() + lane) * arithmetic_.digits();
  }

  // Calls `visit(edge)(from, to, count)` for each row of `count` numbers, at the offset `from` of
  // this layer, that an edge carries to the offset `to` of its target's.
  template <class Visit>
  void for_each_row(std::size_t slot, Visit visit) const {
    const Layer* const layers = &graph_.layers[slot];
    const Move* const moves = layers->moves.data();
    for (std::size_t index = 0; index < layers->nodes.size(); ++index) {
      const Node node = layers->nodes[index];
      for (const Edge edge : layers->edges_of(index)) {
        const Step step = moves[edge.move].step;
        const Node target = layers[edge.jump].nodes[edge.target];
        const auto visit_row = visit(edge);
        const auto visit_blocks = [&](int lane_shift) {
          for (auto left = node.blocks & open_blocks(target, step); left != 0; left &= left - 1) {
            const int block = std::countr_zero(left);
            visit_row(offset(node, block, 0), offset(target, block + step.block_shift, lane_shift),
                      lanes() - lane_shift);
          }
        };
        // Two calls, so that each is compiled for a row of known length.
        if (step.lane_shift == 0) {
          visit_blocks(0);
        } else {
          visit_blocks(1);
        }
      }
    }
  }

  // Not inlined: a browser optimises a wasm function only between calls, never in mid-loop.
  [[gnu::noinline]] void pull(std::size_t slot) {
    Digit* const here = finish_[slot].data();
    for_each_row(slot, [&](Edge edge) {
      const Digit* const there = finish_[slot + edge.jump].data();
      return [=, this](std::size_t from, std::size_t to, int count) {
        arithmetic_.add(here + from, there + to, count);
      };
    });
  }

  // Returns the paths through each of the slot's moves.
  [[gnu::noinline]] Row push(std::size_t slot, std::vector<Row>& arrive) const {
    Row through(graph_.layers[slot].moves.size() * arithmetic_.digits());
    const Digit* const here = arrive[slot].data();
    for_each_row(slot, [&](Edge edge) {
      Digit* const there = arrive[slot + edge.jump].data();
      const Digit* const finish = finish_[slot + edge.jump].data();
      Digit* const sum = &through[edge.move * arithmetic_.digits()];
      return [=, this](std::size_t from, std::size_t to, int count) {
        arithmetic_.add(there + to, here + from, count);
        arithmetic_.add_products(sum, here + from, finish + to, count);
      };
    });
    return through;
  }

  const Graph& graph_;
  Arithmetic arithmetic_;
  std::vector<Row> finish_;
};

}  // namespace seabattle::frontier
