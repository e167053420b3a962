#include "engine/frontier/graph.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/frontier/key_table.hpp"
#include "engine/frontier/slots.hpp"
#include "engine/frontier/trim.hpp"

namespace seabattle::frontier {
namespace {

using Word = std::uint64_t;

// Small tables are reused, to avoid growing them again. Keeping large ones would exceed the budget.
constexpr std::uint32_t kMaxReusedTableSize = 4096;
constexpr std::int64_t kLayerBytes = 96;
constexpr std::int64_t kGroupBytes = 20;

// A jump and an index share 32 bits (trim.hpp). Long jumps need long keys, so the budget leaves
// too few nodes to overflow the rest.
int jump_bits(const Slots& slots) { return std::bit_width(static_cast<unsigned>(slots.reach())); }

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
        size_{.slots = slots.count(),
              .frontier_words = slots.reach() / 64 + 1,
              .key_words = slots.reach() / 64 + (graph.usage.key_values > 1 ? 2 : 1)},
        open_(std::size_t{1} << jump_bits(slots), OpenLayer(words())),
        next_keys_(kBatchSize * words()),
        closed_(graph.layers.size()) {}

  void build(const std::function<void(const GraphSize&)>& on_growth) {
    open_[0].keys.find_or_add(next_keys_.data());
    open_[0].reached.push_back({.blocks = 1});
    graph_.groups.emplace_back();
    graph_.layers[0].groups.push_back(0);
    budget_.charge(node_bytes() + open_node_bytes());
    on_growth(size_);
    for (SlotId slot{}; slot < slots_.count(); ++slot) {
      expand(slot);
      ++size_.slots_done;
      on_growth(size_);
    }
    close_last_layer();
    graph_.nodes.reserve(size_.nodes);
    for (std::vector<Node>& nodes : closed_) {
      graph_.nodes.insert(graph_.nodes.end(), nodes.begin(), nodes.end());
      nodes = std::vector<Node>();
    }
  }

 private:
  // A node, with a superset of the usages with which it can be reached.
  struct Reached {
    Word blocks = 0;
    int first_lane = 0;
    GroupId group = 0;
  };

  // A layer that edges can still lead to.
  struct OpenLayer {
    explicit OpenLayer(int words) : keys(words) {}

    [[nodiscard]] const Word* key_at(std::size_t index) const { return keys.key(index + 1); }

    KeyTable<kWords> keys;
    std::vector<Reached> reached;
  };

  struct Target {
    OpenLayer* layer = nullptr;
    int jump = 0;
    // Of its key.
    std::uint32_t number = 0;
  };

  [[nodiscard]] const Step& step_of(SlotId slot, std::size_t move) const {
    return graph_.usage.steps[graph_.layers[slot].moves[move].step];
  }
  [[nodiscard]] int words() const { return kWords != 0 ? kWords : size_.key_words; }
  [[nodiscard]] int frontier_words() const { return kWords != 0 ? kWords : size_.frontier_words; }
  // A long key's bytes are never refunded, so that the budget bounds the time spent as well.
  [[nodiscard]] std::int64_t node_bytes() const {
    return std::int64_t{sizeof(Node)} + 8 * (words() - 1);
  }
  [[nodiscard]] std::int64_t open_node_bytes() const { return 64 + 8 * words(); }
  OpenLayer& open(SlotId slot) { return open_[slot & (open_.size() - 1)]; }

  // Lists the slot's moves, with the slots that each needs free and those that it then takes.
  void list_moves(SlotId slot) {
    std::vector<Move>& moves = graph_.layers[slot].moves;
    if (!model_.is_required(slots_.cell_at(slot))) {
      moves.push_back({Move::kLeaveEmpty, graph_.usage.no_ship()});
    }
    for (const BerthId berth : slots_.berths_from(slot)) {
      moves.push_back({berth, model_.type_of(berth)});
    }
    size_.moves += std::ssize(moves);
    budget_.charge((std::int64_t{sizeof(Move)} + frontier_words()) * std::ssize(moves));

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

  void expand(SlotId slot) {
    list_moves(slot);
    Layer& layer = graph_.layers[slot];
    const std::size_t nodes = open(slot).reached.size();
    const std::size_t masks = (nodes + kBatchSize - 1) / kBatchSize * layer.moves.size();
    budget_.charge(static_cast<std::int64_t>(sizeof(Word) * masks));
    layer.sources.reserve(masks);
    first_new_group_ = static_cast<GroupId>(graph_.groups.size());
    targets_.clear();
    for (std::size_t first = 0; first < nodes; first += kBatchSize) {
      const std::int64_t nodes_before = size_.nodes;
      const std::size_t edges_before = targets_.size();
      for (std::size_t move = 0; move < layer.moves.size(); ++move) {
        const Word sources = layer.sources.emplace_back(find_sources(slot, first, move));
        find_or_add_targets(slot, peek_targets(slot, first, move, sources));
        add_edges(slot, first, move, sources);
      }
      budget_.charge((size_.nodes - nodes_before) * (node_bytes() + open_node_bytes()) +
                     static_cast<std::int64_t>(sizeof(NodeId) * (targets_.size() - edges_before)));
    }
    budget_.charge(kGroupBytes * std::ssize(layer.reached_groups));
    layer.targets = targets_;
    size_.edges += std::ssize(targets_);
    close(slot);
  }

  // The nodes of the batch from `first` that have room for the move, on the board and in the fleet.
  // Not inlined: a browser optimises a wasm function only between calls, never in mid-loop.
  [[gnu::noinline]] Word find_sources(SlotId slot, std::size_t first, std::size_t move) {
    const OpenLayer& here = open(slot);
    const Step step = step_of(slot, move);
    const int lane_limit = graph_.usage.lanes - step.lane_shift;
    const Word* const body = &bodies_[move * frontier_words()];
    Word sources = 0;
    for (std::size_t node = std::min(first + kBatchSize, here.reached.size()); node-- > first;) {
      const Word* const key = here.key_at(node);
      const Reached& usages = here.reached[node];
      Word overlap = 0;
      for (int word = 0; word < frontier_words(); ++word) overlap |= key[word] & body[word];
      // No short circuit, as the outcome is too irregular for branch prediction.
      bool has_room = overlap == 0;
      has_room &= (usages.blocks & step.from_blocks) != 0;
      has_room &= usages.first_lane < lane_limit;
      if (words() > frontier_words()) has_room = has_room && step.has_room_in(key[words() - 1]);
      sources = sources << 1 | static_cast<Word>(has_room);
    }
    return sources;
  }

  // Writes the frontier after a move, as seen from the next free slot, and returns how far that is.
  // The frontier's last bit is always clear, so there is one.
  int advance(const Word* key, const Word* shadow, Word* next) const {
    const auto taken = [&](int word) {
      return word < frontier_words() ? key[word] | shadow[word] : 0;
    };
    int whole = 0;
    while (kWords != 1 && taken(whole) == ~Word{0}) ++whole;
    const int part = std::countr_one(taken(whole));
    for (int word = 0; word < frontier_words(); ++word) {
      next[word] = taken(word + whole) >> part | taken(word + whole + 1) << 1 << (63 - part);
    }
    return whole * 64 + part;
  }

  // The next three functions add one move's edges. Only the second has branches that depend on the
  // keys. In the others no lookup waits for another, so their cache misses overlap.

  // Returns the edges whose targets a first look does not find.
  [[gnu::noinline]] Word peek_targets(SlotId slot, std::size_t first, std::size_t move,
                                      Word sources) {
    // Local copies, which the compiler need not load again after each store.
    const Word key_weight = step_of(slot, move).key_weight;
    const Word* const keys = open(slot).key_at(first);
    const Word* const shadow = &shadows_[move * frontier_words()];
    OpenLayer* const layers = open_.data();
    const std::size_t last_layer = open_.size() - 1;
    Word* const next_keys = next_keys_.data();
    Word unknown = 0;
    for (; sources != 0; sources &= sources - 1) {
      const int source = std::countr_zero(sources);
      const Word* const key = keys + source * words();
      Word* const next = next_keys + source * words();
      if (words() > frontier_words()) next[words() - 1] = key[words() - 1] + key_weight;
      const int jump = advance(key, shadow, next);
      OpenLayer& layer = layers[(slot + jump) & last_layer];
      const std::uint32_t number = layer.keys.peek(next);
      targets_of_move_[source] = {&layer, jump, number};
      unknown |= static_cast<Word>(number == KeyTable<kWords>::kNone) << source;
    }
    return unknown;
  }

  [[gnu::noinline]] void find_or_add_targets(SlotId slot, Word sources) {
    for (; sources != 0; sources &= sources - 1) {
      const int source = std::countr_zero(sources);
      auto& [layer, jump, number] = targets_of_move_[source];
      const std::uint32_t known = layer->keys.size();
      number = layer->keys.find_or_add(&next_keys_[source * words()]);
      if (number > known) add_node(slot, slot + jump, layer->reached);
    }
  }

  [[gnu::noinline]] void add_edges(SlotId slot, std::size_t first, std::size_t move, Word sources) {
    const Step step = step_of(slot, move);
    const Reached* const usages = &open(slot).reached[first];
    const int index_shift = jump_bits(slots_);
    std::array<NodeId, kBatchSize> edges;
    NodeId* edge = edges.data();
    for (; sources != 0; sources &= sources - 1) {
      const int source = std::countr_zero(sources);
      const auto [layer, jump, number] = targets_of_move_[source];
      Reached& target = layer->reached[number - 1];
      target.blocks |= (usages[source].blocks & step.from_blocks) << step.block_shift;
      target.first_lane = std::min(target.first_lane, usages[source].first_lane + step.lane_shift);
      *edge++ = (number - 1) << index_shift | jump;
    }
    targets_.insert(targets_.end(), edges.data(), edge);
  }

  void add_node(SlotId source, SlotId slot, std::vector<Reached>& layer) {
    const bool has_group = !layer.empty() && layer.back().group >= first_new_group_;
    layer.push_back(
        {0, graph_.usage.lanes, has_group ? layer.back().group : add_group(source, slot)});
    ++size_.nodes;
  }

  [[gnu::noinline]] GroupId add_group(SlotId source, SlotId slot) {
    const auto group = static_cast<GroupId>(graph_.groups.size());
    graph_.groups.push_back({source, slot});
    first_unused_ = std::max(first_unused_, static_cast<int>(slot) + 1);
    graph_.layers[slot].groups.push_back(group);
    graph_.layers[source].reached_groups.push_back(group);
    return group;
  }

  // Keeps a layer's nodes and drops their keys.
  void close(SlotId slot) {
    OpenLayer& here = open(slot);
    const std::uint32_t count = here.keys.size();
    graph_.layers[slot].first_node = static_cast<NodeId>(size_.nodes_done);
    graph_.layers[slot].node_count = count;
    closed_[slot].reserve(count);
    int blocks = 0;
    for (const Reached& node : here.reached) {
      closed_[slot].push_back({node.blocks, node.group});
      blocks += std::popcount(node.blocks);
    }
    size_.nodes_done += count;
    size_.counts_done += std::int64_t{blocks} * graph_.usage.lanes;
    budget_.refund(open_node_bytes() * count);
    if (kWords == 1 && count <= kMaxReusedTableSize) {
      here.keys.clear();
      here.reached.clear();
      if (first_unused_ > slot && first_unused_ - slot < std::ssize(open_))
        std::swap(here, open(SlotId{first_unused_++}));
    } else {
      here = OpenLayer(words());
    }
  }

  // Past the last slot every frontier is empty, and only the whole fleet counts.
  void close_last_layer() {
    OpenLayer& last = open(graph_.end_slot());
    const Usage& usage = graph_.usage;
    for (std::uint32_t node = 0; node < last.keys.size(); ++node) {
      const bool is_end = last.key_at(node)[words() - 1] == usage.key_values - 1;
      last.reached[node].blocks &= is_end ? Word{1} << (usage.blocks - 1) : 0;
    }
    close(graph_.end_slot());
  }

  const PlacementModel& model_;
  const Slots& slots_;
  Graph& graph_;
  Budget& budget_;
  GraphSize size_;
  // A ring buffer: no edge is longer than a shadow.
  std::vector<OpenLayer> open_;
  // The layers from this slot on have no node yet. A closed layer's tables go to the first.
  int first_unused_ = 1;
  // By the source's place in its batch.
  std::array<Target, kBatchSize> targets_of_move_;
  std::vector<Word> next_keys_;
  std::vector<Word> bodies_;
  std::vector<Word> shadows_;
  std::vector<NodeId> targets_;
  // The groups from this one on are first reached from the slot in hand.
  GroupId first_new_group_ = 0;
  // By slot, until the number of nodes is known.
  std::vector<std::vector<Node>> closed_;
};

}  // namespace

Graph build_graph(const PlacementModel& model, Budget& budget,
                  const std::function<void(const GraphSize&)>& on_growth) {
  const Slots slots(model, budget);
  if (slots.reach() > kMaxShadowSpan) throw TooLarge(Limit::kShadowSpan);
  budget.charge(kLayerBytes * slots.count());
  Graph graph{Usage(model), std::vector<Layer>(slots.count() + 1), {}, {}};
  if (slots.reach() < 64 && graph.usage.key_values == 1) {
    Builder<1>(model, slots, graph, budget).build(on_growth);
  } else {
    Builder<0>(model, slots, graph, budget).build(on_growth);
  }
  trim(graph, jump_bits(slots));
  return graph;
}

}  // namespace seabattle::frontier
