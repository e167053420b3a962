#include "engine/frontier/sweep.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace seabattle::frontier {

// The nodes in hand, and the next of their edges.
struct Sweep::Batch {
  struct Source {
    std::uint64_t blocks = 0;
    std::byte* rows = nullptr;
    const std::byte* arrive = nullptr;
  };

  std::array<Source, kBatchSize> nodes;
  const std::uint64_t* sources = nullptr;
  const NodeId* target = nullptr;
};

Sweep::Sweep(const Graph& graph, const RowLayout& layout, Arithmetic& arithmetic,
             Direction direction)
    : schedule_{&graph, direction},
      layout_(&layout),
      arithmetic_(&arithmetic),
      row_bytes_(row_bytes(layout.width, arithmetic.bytes())),
      counts_(graph.groups.size()),
      pairs_(kBatchSize * layout.rows) {
  for (const GroupId group : schedule_.held_at_first()) allocate(group);
  const auto [group, offset] = terminal(schedule_.is_forward());
  arithmetic.store_one(&counts_[group][offset]);
}

void Sweep::advance() {
  advance_keeping();
  release_unneeded();
}

void Sweep::advance_keeping() { add_edges(*this, {}); }

void Sweep::advance_counting_uses(const Sweep& arrive, std::vector<BigCount>& uses) {
  const std::vector<Move>& moves = schedule_.graph->layers[schedule_.slot_at(steps_done_)].moves;
  std::vector<std::byte> paths(moves.size() * arithmetic_->bytes());
  add_edges(arrive, paths);
  release_unneeded();
  for (std::size_t move = 0; move < moves.size(); ++move) {
    if (moves[move].berth == Move::kLeaveEmpty) continue;
    uses[moves[move].berth] = arithmetic_->read(&paths[move * arithmetic_->bytes()]);
  }
}

void Sweep::widen(Arithmetic& words) {
  const std::size_t narrow_row_bytes =
      std::exchange(row_bytes_, row_bytes(layout_->width, words.bytes()));
  arithmetic_ = &words;
  for (GroupId group = 0; group < counts_.size(); ++group) {
    if (counts_[group].empty()) continue;
    const std::vector<std::byte> narrow = std::exchange(counts_[group], {});
    allocate(group);
    for (std::size_t row = 0; row < schedule_.graph->groups[group].rows; ++row) {
      const std::byte* const from = &narrow[row * narrow_row_bytes];
      std::byte* const to = &counts_[group][row * row_bytes_];
      for (int i = 0; i < layout_->width; ++i) {
        store<std::uint64_t>(to + i * sizeof(std::uint64_t),
                             load<std::uint32_t>(from + i * sizeof(std::uint32_t)));
      }
    }
  }
}

const std::byte* Sweep::count_at(const Node& node, int row, int index) const {
  return &counts_[node.group][place_of(node, row) * row_bytes_ + index * arithmetic_->bytes()];
}

const std::byte* Sweep::total() const {
  const auto [group, offset] = terminal(!schedule_.is_forward());
  return &counts_[group][offset];
}

// Each has one row. The start's first count is for no ship, and the end's last for the whole fleet.
Sweep::Terminal Sweep::terminal(bool is_start) const {
  if (is_start) return {};
  const Graph& graph = *schedule_.graph;
  const auto has_row = [&](GroupId group) { return graph.groups[group].rows != 0; };
  return {*std::ranges::find_if(graph.layers.back().groups, has_row),
          (layout_->width - 1) * arithmetic_->bytes()};
}

void Sweep::allocate(GroupId group) {
  counts_[group].resize(schedule_.graph->groups[group].rows * row_bytes_ + kVectorBytes);
}

void Sweep::release_unneeded() {
  for (const GroupId group : schedule_.last_needed(steps_done_ - 1)) {
    counts_[group] = std::vector<std::byte>();
  }
}

// Not inlined: a browser optimises a wasm function only between calls, never in mid-loop.
[[gnu::noinline]] void Sweep::add_edges(const Sweep& arrive, std::span<std::byte> paths) {
  const Graph& graph = *schedule_.graph;
  const Layer& layer = graph.layers[schedule_.slot_at(steps_done_)];
  for (const GroupId group : schedule_.first_needed(steps_done_++)) allocate(group);
  Batch batch{.nodes = {}, .sources = layer.sources.data(), .target = layer.targets.data()};
  for (std::size_t first = 0; first < layer.node_count; first += kBatchSize) {
    for (std::size_t i = 0; i < std::min(kBatchSize, layer.node_count - first); ++i) {
      const Node& node = graph.nodes[layer.first_node + first + i];
      const std::size_t offset = node.first_row * row_bytes_;
      batch.nodes[i] = {node.blocks, counts_[node.group].data() + offset,
                        arrive.counts_[node.group].data() + offset};
    }
    for (std::size_t move = 0; move < layer.moves.size(); ++move) {
      const auto [berth, step] = layer.moves[move];
      const std::span<const RowPair> pairs = list_pairs(batch, layout_->steps[step]);
      if (schedule_.is_forward()) {
        arithmetic_->push(pairs, step);
      } else {
        const bool is_counted = !paths.empty() && berth != Move::kLeaveEmpty;
        arithmetic_->pull(pairs, step, is_counted ? &paths[move * arithmetic_->bytes()] : nullptr);
      }
    }
  }
}

// Listing the rows first leaves the arithmetic a loop with no branches, in which the processor
// fetches several rows from memory at once.
[[gnu::noinline]] std::span<const RowPair> Sweep::list_pairs(Batch& batch, const RowStep& step) {
  // Local copies, which the compiler need not load again after each store.
  const Node* const nodes = schedule_.graph->nodes.data();
  std::vector<std::byte>* const counts = counts_.data();
  const std::size_t row_bytes = row_bytes_;
  const int row_shift = step.row_shift;
  const std::uint64_t from_rows = step.from_rows;
  const NodeId* edge = batch.target;
  RowPair* pair = pairs_.data();

  for (std::uint64_t sources = *batch.sources++; sources != 0; sources &= sources - 1) {
    const Batch::Source source = batch.nodes[std::countr_zero(sources)];
    const Node target = nodes[*edge++];
    std::byte* const target_rows = counts[target.group].data() + target.first_row * row_bytes;
    std::uint64_t left = source.blocks & target.blocks >> row_shift & from_rows;
    for (; left != 0; left &= left - 1) {
      const std::uint64_t earlier = (left & -left) - 1;
      const std::size_t offset = std::popcount(source.blocks & earlier) * row_bytes;
      const int target_row = std::popcount(target.blocks & ~(~earlier << row_shift));
      *pair++ = {source.rows + offset, target_rows + target_row * row_bytes,
                 source.arrive + offset};
    }
  }
  batch.target = edge;
  return {pairs_.data(), pair};
}

}  // namespace seabattle::frontier
