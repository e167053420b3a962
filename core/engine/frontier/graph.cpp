#include "engine/frontier/graph.hpp"

#include <algorithm>
#include <bit>

#include "engine/frontier/key_table.hpp"
#include "engine/frontier/slots.hpp"

namespace seabattle::frontier {
namespace {

using Word = std::uint64_t;

// Small tables are reused, to avoid growing them again. Keeping large ones would exceed the budget.
constexpr std::uint32_t kMaxReusedTableSize = 4096;
constexpr std::int64_t kLayerBytes = 160;
constexpr std::int64_t kMoveBytes = 40;

// A key is a frontier, in which bit i is the i-th slot from the node's own, and then the usage's
// digits if it has any there. One word is the common case, and is compiled on its own.
template <int kWords>
class Builder {
 public:
  Builder(const PlacementModel& model, const Slots& slots, Graph& graph, Budget& budget)
      : model_(model),
        slots_(slots),
        graph_(graph),
        budget_(budget),
        frontier_words_(slots.reach() / 64 + 1),
        words_(frontier_words_ + (graph.usage.key_values > 1 ? 1 : 0)),
        open_(std::bit_ceil(slots.reach() + 1U), OpenLayer{KeyTable<kWords>(words_), {}}),
        key_(words_) {}

  void build(const Progress& progress) {
    reach_node(SlotId{0}, key_.data(), {.blocks = 1, .first_lane = 0});
    const std::int64_t half_of_budget = budget_.left() / 2;
    for (SlotId slot{}; slot < slots_.count(); ++slot) {
      expand(slot);
      // Fail early if a third of the scan has used half the budget.
      if (budget_.left() < half_of_budget && 3 * slot < slots_.count()) throw TooLarge();
      progress(static_cast<double>(slot) / slots_.count());
    }
    mark_end();
  }

 private:
  // A superset of the usages with which a node can be reached.
  struct Reached {
    Word blocks = 0;
    int first_lane = 0;
  };

  // A layer that edges can still lead to.
  struct OpenLayer {
    KeyTable<kWords> keys;
    std::vector<Reached> reached;
  };

  [[nodiscard]] int words() const { return kWords != 0 ? kWords : words_; }
  [[nodiscard]] int frontier_words() const { return kWords != 0 ? kWords : frontier_words_; }
  // A key's own bytes are never refunded, so that the budget bounds the time spent as well.
  [[nodiscard]] std::int64_t node_bytes() const { return 16 + 8 * words(); }
  [[nodiscard]] std::int64_t open_node_bytes() const { return 64 + 8 * words(); }
  OpenLayer& open(SlotId slot) { return open_[slot & (open_.size() - 1)]; }

  std::uint32_t reach_node(SlotId slot, const Word* key, Reached usages) {
    OpenLayer& layer = open(slot);
    const std::uint32_t node = layer.keys.find_or_add(key);
    if (node == layer.reached.size()) {
      budget_.charge(node_bytes() + open_node_bytes());
      layer.reached.push_back(usages);
    } else {
      layer.reached[node].blocks |= usages.blocks;
      layer.reached[node].first_lane = std::min(layer.reached[node].first_lane, usages.first_lane);
    }
    return node;
  }

  // Lists the slot's moves, with the slots that each needs free and those that it then takes.
  void list_moves(SlotId slot) {
    std::vector<Move>& moves = graph_.layers[slot].moves;
    if (!model_.is_required(slots_.cell_at(slot))) moves.emplace_back();
    for (const BerthId berth : slots_.berths_from(slot)) {
      moves.push_back({berth, graph_.usage.steps[model_.type_of(berth)]});
    }
    budget_.charge((kMoveBytes + frontier_words()) * std::ssize(moves));

    bodies_.assign(moves.size() * frontier_words(), 0);
    shadows_ = bodies_;
    for (std::size_t move = 0; move < moves.size(); ++move) {
      const auto add = [&](std::vector<Word>& masks, int cell) {
        const int ahead = slots_.slot_of(cell) - slot;
        if (ahead >= 0) masks[move * frontier_words() + ahead / 64] |= Word{1} << ahead % 64;
      };
      add(shadows_, slots_.cell_at(slot));
      if (moves[move].berth == Move::kLeaveEmpty) continue;
      model_.for_each_cell_of(moves[move].berth, [&](int cell) { add(bodies_, cell); });
      model_.for_each_shadow_cell(moves[move].berth, [&](int cell) { add(shadows_, cell); });
    }
  }

  [[nodiscard]] bool is_free_for(const Word* key, std::size_t move) const {
    for (int word = 0; word < frontier_words(); ++word) {
      if ((key[word] & bodies_[move * frontier_words() + word]) != 0) return false;
    }
    return true;
  }

  // Writes the frontier after a move, as seen from the next free slot, and returns how far that is.
  // The frontier's last bit is always clear, so there is one.
  int advance(const Word* key, std::size_t move, Word* next) const {
    const auto taken = [&](int word) {
      return word < frontier_words() ? key[word] | shadows_[move * frontier_words() + word] : 0;
    };
    int whole = 0;
    while (kWords != 1 && taken(whole) == ~Word{0}) ++whole;
    const int part = std::countr_one(taken(whole));
    for (int word = 0; word < frontier_words(); ++word) {
      next[word] = taken(word + whole) >> part | taken(word + whole + 1) << 1 << (63 - part);
    }
    return whole * 64 + part;
  }

  // Not inlined: a browser optimises a wasm function only between calls, never in mid-loop.
  [[gnu::noinline]] void expand(SlotId slot) {
    list_moves(slot);
    Layer& layer = graph_.layers[slot];
    OpenLayer& here = open(slot);
    layer.nodes.reserve(here.reached.size());
    edges_.clear();
    for (std::uint32_t node = 0; node < here.keys.size(); ++node) {
      const std::size_t edges_before = edges_.size();
      add_edges(slot, here.keys.key(node), here.reached[node]);
      budget_.charge(static_cast<std::int64_t>(sizeof(Edge) * (edges_.size() - edges_before)));
      layer.nodes.push_back({here.reached[node].blocks, static_cast<std::uint32_t>(edges_.size())});
    }
    layer.edges = edges_;

    budget_.refund(open_node_bytes() * here.keys.size());
    if (kWords == 1 && here.keys.size() <= kMaxReusedTableSize) {
      here.keys.clear();
      here.reached.clear();
    } else {
      here = {KeyTable<kWords>(words_), {}};
    }
  }

  void add_edges(SlotId slot, const Word* key, Reached usages) {
    const std::vector<Move>& moves = graph_.layers[slot].moves;
    const bool has_key_usage = words() > frontier_words();
    Word single_word = 0;
    Word* const next = kWords == 1 ? &single_word : key_.data();
    for (std::size_t move = 0; move < moves.size(); ++move) {
      if (!is_free_for(key, move)) continue;
      const Step& step = moves[move].step;
      const Reached after{(usages.blocks & step.from_blocks) << step.block_shift,
                          usages.first_lane + step.lane_shift};
      if (after.blocks == 0 || after.first_lane == graph_.usage.lanes) continue;
      if (has_key_usage) {
        if (!step.has_room_in(key[words() - 1])) continue;
        next[words() - 1] = key[words() - 1] + step.key_weight;
      }
      const int jump = advance(key, move, next);
      graph_.longest_jump = std::max(graph_.longest_jump, jump);
      edges_.push_back({reach_node(slot + jump, next, after), static_cast<std::uint16_t>(jump),
                        static_cast<std::uint16_t>(move)});
    }
  }

  // Past the last slot every frontier is empty, and only the whole fleet counts.
  void mark_end() {
    const OpenLayer& last = open(SlotId{slots_.count()});
    const Usage& usage = graph_.usage;
    for (std::uint32_t node = 0; node < last.keys.size(); ++node) {
      const bool is_end = last.keys.key(node)[words() - 1] == usage.key_values - 1;
      const Word whole_fleet = is_end ? Word{1} << (usage.blocks - 1) : 0;
      graph_.layers.back().nodes.push_back({last.reached[node].blocks & whole_fleet});
    }
  }

  const PlacementModel& model_;
  const Slots& slots_;
  Graph& graph_;
  Budget& budget_;
  int frontier_words_;
  int words_;
  // A ring buffer: no edge is longer than a shadow.
  std::vector<OpenLayer> open_;
  std::vector<Word> key_;
  std::vector<Word> bodies_;
  std::vector<Word> shadows_;
  std::vector<Edge> edges_;
};

// Drops the blocks from which the end cannot be reached, and assigns offsets to the rest.
[[gnu::noinline]] void trim(Graph& graph, std::size_t slot) {
  Layer& layer = graph.layers[slot];
  const bool is_last = slot + 1 == graph.layers.size();
  for (std::size_t index = 0; index < layer.nodes.size(); ++index) {
    Word useful = is_last ? ~Word{0} : 0;
    for (const Edge edge : layer.edges_of(index)) {
      const Step& step = layer.moves[edge.move].step;
      const Node& target = graph.layers[slot + edge.jump].nodes[edge.target];
      useful |= target.blocks >> step.block_shift & step.from_blocks;
    }
    Node& node = layer.nodes[index];
    node.blocks &= useful;
    node.first_block = layer.stored_blocks;
    layer.stored_blocks += std::popcount(node.blocks);
  }
}

}  // namespace

Graph build_graph(const PlacementModel& model, Budget& budget, const Progress& progress) {
  const Slots slots(model, budget);
  if (slots.reach() > kMaxShadowSpan) throw TooLarge(Limit::kShadowSpan);
  budget.charge(kLayerBytes * slots.count());
  Graph graph{Usage(model), std::vector<Layer>(slots.count() + 1)};
  if (slots.reach() < 64 && graph.usage.key_values == 1) {
    Builder<1>(model, slots, graph, budget).build(progress);
  } else {
    Builder<0>(model, slots, graph, budget).build(progress);
  }
  for (std::size_t slot = graph.layers.size(); slot-- > 0;) trim(graph, slot);
  return graph;
}

}  // namespace seabattle::frontier
