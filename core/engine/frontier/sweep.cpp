#include "engine/frontier/sweep.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace seabattle::frontier {

namespace {

// All ones for no bit.
std::uint64_t below_lowest_bit(std::uint64_t bits) { return ~bits & (bits - 1); }

template <class Wide>
[[gnu::noinline]] void widen_row(const std::byte* __restrict from, std::byte* __restrict to,
                                 int width) {
  for (int i = 0; i < width; ++i) {
    store(to + i * sizeof(Wide),
          static_cast<Wide>(load<std::int32_t>(from + i * sizeof(std::int32_t))));
  }
}

}  // namespace

struct Sweep::NodeRows {
  std::uint64_t rows = 0;
  std::byte* counts = nullptr;
  const std::byte* opposite_counts = nullptr;
};

// The nodes in hand, and the next of their edges.
struct Sweep::Batch {
  std::array<NodeRows, kBatchSize> sources;
  std::array<NodeRows, kBatchSize> targets;
  const NodeId* edge = nullptr;
};

Sweep::Sweep(const Graph& graph, const RowLayout& layout, Arithmetic& arithmetic,
             Direction direction)
    : schedule_{&graph, direction},
      layout_(&layout),
      arithmetic_(&arithmetic),
      row_bytes_(row_bytes(layout.width, arithmetic.bytes())),
      counts_(graph.groups.size()),
      runs_(kBatchSize * layout.rows) {
  for (const GroupId group : schedule_.held_at_first()) allocate(group);
  const auto [group, offset] = terminal(schedule_.is_forward());
  arithmetic.store_one(&counts_[group][offset]);
}

void Sweep::advance() {
  advance_keeping();
  release_unneeded();
}

void Sweep::advance_keeping() { add_edges(*this, {}); }

void Sweep::advance_counting_uses(const Sweep& opposite, std::vector<BigCount>& uses) {
  const std::vector<Move>& moves = schedule_.graph->layers[schedule_.slot_at(steps_done_)].moves;
  std::vector<std::byte> paths(moves.size() * arithmetic_->bytes());
  add_edges(opposite, paths);
  release_unneeded();
  for (std::size_t move = 0; move < moves.size(); ++move) {
    if (moves[move].berth == Move::kLeaveEmpty) continue;
    uses[moves[move].berth] = arithmetic_->read(&paths[move * arithmetic_->bytes()]);
  }
}

template <class Wide>
Sweep Sweep::widened(Arithmetic& arithmetic) const {
  const std::vector<Group>& groups = schedule_.graph->groups;
  const int width = layout_->width;
  Sweep wide(*schedule_.graph, *layout_, arithmetic, schedule_.direction);
  wide.steps_done_ = steps_done_;
  for (GroupId group = 0; group < groups.size(); ++group) {
    if (!schedule_.is_live(groups[group], steps_done_)) continue;
    wide.allocate(group);
    for (std::size_t row = 0; row < groups[group].rows; ++row) {
      widen_row<Wide>(&counts_[group][row * row_bytes_],
                      &wide.counts_[group][row * wide.row_bytes_], width);
    }
  }
  return wide;
}

template Sweep Sweep::widened<double>(Arithmetic&) const;
template Sweep Sweep::widened<std::uint64_t>(Arithmetic&) const;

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

template <bool kCountsPaths>
Sweep::NodeRows Sweep::locate(const Node& node, const Sweep& opposite) {
  NodeRows found{node.blocks, counts_[node.group].data() + node.first_row * row_bytes_};
  if (kCountsPaths) {
    found.opposite_counts =
        opposite.counts_[node.group].data() + node.first_row * opposite.row_bytes_;
  }
  return found;
}

// Not inlined: a browser optimises a wasm function only between calls, never in mid-loop.
[[gnu::noinline]] void Sweep::add_edges(const Sweep& opposite, std::span<std::byte> paths) {
  const Graph& graph = *schedule_.graph;
  const Layer& layer = graph.layers[schedule_.slot_at(steps_done_)];
  for (const GroupId group : schedule_.first_needed(steps_done_++)) allocate(group);
  Batch batch;
  batch.edge = layer.targets.data();
  const std::uint64_t* sources = layer.sources.data();
  for (std::size_t first = 0; first < layer.node_count; first += kBatchSize) {
    for (std::size_t i = 0; i < std::min(kBatchSize, layer.node_count - first); ++i) {
      const Node& node = graph.nodes[layer.first_node + first + i];
      batch.sources[i] = paths.empty() || schedule_.is_forward() ? locate<false>(node, opposite)
                                                                 : locate<true>(node, opposite);
    }
    for (std::size_t move = 0; move < layer.moves.size(); ++move) {
      const auto [berth, step] = layer.moves[move];
      const bool is_counted = !paths.empty() && berth != Move::kLeaveEmpty;
      const auto list = !is_counted              ? &Sweep::list_runs<Counted::kNeither>
                        : schedule_.is_forward() ? &Sweep::list_runs<Counted::kTarget>
                                                 : &Sweep::list_runs<Counted::kSource>;
      arithmetic_->add((this->*list)(batch, *sources++, layout_->steps[step], opposite), step,
                       schedule_.direction,
                       is_counted ? &paths[move * arithmetic_->bytes()] : nullptr);
    }
  }
}

// The targets, their rows and their counts are each read in a loop of its own. No read in a loop
// waits for another, so the processor fetches several from memory at once.
template <Sweep::Counted kEnd>
[[gnu::noinline]] std::span<const RowRun> Sweep::list_runs(Batch& batch, std::uint64_t sources,
                                                           const RowStep& step,
                                                           const Sweep& opposite) {
  const std::span edges(batch.edge, std::popcount(sources));
  batch.edge += edges.size();
  const Node* const nodes = schedule_.graph->nodes.data();
  NodeRows* target = batch.targets.data();
  for (const NodeId edge : edges)
    *target++ = locate < kEnd == Counted::kTarget > (nodes[edge], opposite);

  // Local copies, which the compiler need not load again after each store.
  const std::size_t row_bytes = row_bytes_;
  const std::size_t opposite_row_bytes = opposite.row_bytes_;
  const int row_shift = step.row_shift;
  const std::uint64_t from_rows = step.from_rows;
  RowRun* run = runs_.data();
  for (target = batch.targets.data(); sources != 0; sources &= sources - 1, ++target) {
    const NodeRows source = batch.sources[std::countr_zero(sources)];
    const std::uint64_t images = target->rows >> row_shift;
    std::uint64_t left = source.rows & images & from_rows;
    // A run ends at a row that either node stores, but that the edge does not join.
    const std::uint64_t unjoined = (source.rows | images) & ~left;
    while (left != 0) {
      const std::uint64_t earlier = below_lowest_bit(left);
      const std::uint64_t rows = left & below_lowest_bit(unjoined & ~earlier);
      const int source_row = std::popcount(source.rows & earlier);
      const int target_row = std::popcount(target->rows & ~(~earlier << row_shift));
      run->source = source.counts + source_row * row_bytes;
      run->target = target->counts + target_row * row_bytes;
      if (kEnd == Counted::kSource)
        run->opposite = source.opposite_counts + source_row * opposite_row_bytes;
      if (kEnd == Counted::kTarget)
        run->opposite = target->opposite_counts + target_row * opposite_row_bytes;
      run++->rows = std::popcount(rows);
      left ^= rows;
    }
  }
  return {runs_.data(), run};
}

}  // namespace seabattle::frontier
