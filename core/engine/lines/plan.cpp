#include "engine/lines/plan.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/lines/sweep.hpp"
#include "engine/lines/transitions.hpp"

namespace seabattle::lines {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr int kMaxUsages = 1 << kMaxLongTypes;
// A heat map recurses once for each row.
constexpr int kMaxSide = 1000;
// How often a heat map may compute a row, to save memory.
constexpr int kMaxRepeats = 3;

// Measured in wasm.
constexpr double kNanosecondsPerMove = 1;
constexpr double kNanosecondsPerList = 8;
constexpr double kNanosecondsPerListedMove = 30;
// Layers that do not fit in the cache make every move slower.
constexpr double kCacheBytes = 1 << 20;
constexpr double kOutOfCacheFactor = 1.5;

bool applies_to(const PlacementModel& model) {
  if (model.touching() != Touching::kAny || model.any_number()) return false;
  if (std::max(model.size().rows, model.size().columns) > kMaxSide) return false;
  int usages = 1;
  for (const auto& [shape, ships] : model.fleet()) {
    usages *= ships + 1;
    if (usages > kMaxUsages || !is_line(shape.outlines()[0])) return false;
  }
  return true;
}

// An upper bound on the placements of any part of the fleet, on at most `berths` of each type.
double count_bound(const PlacementModel& model, int berths) {
  double bound = 1;
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    const int own = std::min(berths, model.berths_of(type));
    bound *= choices(own, std::min(model.fleet()[type].ships, own / 2));
  }
  return bound;
}

// The sizes of the blocks for one limit, found without listing their profiles.
class BlockSizes {
 public:
  struct Block {
    double profiles = 0;
    double outer = 0;
    // By usage.
    std::vector<double> inner;
  };

  explicit BlockSizes(const Usages& usages) : usages_(usages) {}

  [[nodiscard]] int limit() const { return limit_; }
  // By the number of crossing ships.
  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }

  // Adds the states of the next weight, with at most `max_crossing` ships in progress.
  void raise_limit(int max_crossing) {
    ++limit_;
    for (Block& block : blocks_) block.profiles = 0;
    if (limit_ <= max_crossing) blocks_.push_back({0, 0, std::vector<double>(usages_.count())});
    add_states(0, 0, 1, 1);
  }

 private:
  // Profiles differ in their states only by `needs_`. These `size` needs stand for `inner`
  // profiles, and `outer` of those go on. Further needs are of `first_type` or later.
  void add_states(int size, int first_type, double inner, double outer) {
    Block& block = blocks_[size];
    bool can_occur = false;
    for (int usage = 0; usage < usages_.count(); ++usage) {
      if (!usages_.can_cross(usage, limit_, needs_)) continue;
      can_occur = true;
      block.inner[usage] += inner;
      block.outer += outer;
    }
    if (!can_occur) return;
    block.profiles += inner;
    if (size + 1 == std::ssize(blocks_)) return;

    for (int type = first_type; type < usages_.long_types(); ++type) {
      const bool is_shortest = type + 1 == usages_.long_types();
      const int lengths =
          usages_.types()[type].length - (is_shortest ? 0 : usages_.types()[type + 1].length);
      const double orders = (size + 1.0) / ++needs_[type];
      add_states(size + 1, type, inner * orders * lengths,
                 outer * orders * (is_shortest ? lengths - 1 : lengths));
      --needs_[type];
    }
  }

  const Usages& usages_;
  int limit_ = -1;
  std::array<int, kMaxLongTypes> needs_{};
  std::vector<Block> blocks_;
};

// Raises the limit of one pass step by step.
class PassPlanner {
 public:
  PassPlanner(const Usages& usages, const OrientedBoard& board, std::int64_t bytes)
      : usages_(usages), size_(board.size()), bytes_(static_cast<double>(bytes)), sizes_(usages) {
    for (int row = 0; row < size_.rows; ++row) crossed_.push_back(board.crossed_in(row));
    widest_ = std::ranges::max(crossed_);
  }

  // The pass with a limit one higher than the last. It takes forever if it does not fit.
  Pass next() {
    if (std::min(sizes_.limit() + 1, widest_) > kMaxCrossing) return {.nanoseconds = kNever};
    sizes_.raise_limit(widest_);
    Pass pass{sizes_.limit(), static_cast<int>(sizes_.blocks().size()) - 1};
    double layer_bytes = 0;
    double profile_bytes = 0;
    double table_bytes = 16.0 * (pass.max_crossing + 2) * (size_.columns + 1) * usages_.count();
    for (int size = 0; size <= pass.max_crossing; ++size) {
      const BlockSizes::Block& block = sizes_.blocks()[size];
      double inner = 0;
      for (const double states : block.inner) inner += states;
      // Most states can be reached with a few different sets of new ships.
      double moves = inner * (1 + 0.5 * size);
      double product_moves = 0;
      double lists = choices(size + usages_.long_types(), size);
      for (int term = 0; term < usages_.count(); ++term) {
        if (usages_.cells(term) > size_.columns - size) continue;
        for (const Move move : usages_.adding(term)) moves += block.inner[move.from];
        product_moves += static_cast<double>(usages_.adding(term).size());
        lists += 1 << size;
      }

      double sets = 0;
      for (const int crossed : crossed_) sets += choices(crossed, size);
      pass.nanoseconds +=
          sets * (kNanosecondsPerMove * (moves + product_moves) + kNanosecondsPerList * lists) +
          kNanosecondsPerListedMove * moves;
      layer_bytes += 8 * (choices(widest_, size) * block.outer + choices(size_.columns, size));
      table_bytes += 8 * moves + 16 * inner;
      profile_bytes += block.profiles * (160 + 4.0 * (pass.limit + 1) * usages_.count());
    }
    if (layer_bytes > kCacheBytes) pass.nanoseconds *= kOutOfCacheFactor;
    const double layers_bytes = layer_bytes * layers_for_heat_map(size_.rows, kMaxRepeats);
    if (table_bytes + std::max(layers_bytes, profile_bytes) > bytes_) pass.nanoseconds = kNever;
    return pass;
  }

 private:
  const Usages& usages_;
  Size size_;
  double bytes_;
  BlockSizes sizes_;
  // For each row, the cells that a ship can cross.
  std::vector<int> crossed_;
  int widest_ = 0;
};

}  // namespace

double Plan::nanoseconds() const {
  const double once = passes[0].nanoseconds + (is_symmetric ? 0 : passes[1].nanoseconds);
  return may_overflow ? 2 * once : once;
}

double Plan::share_of(int pass) const {
  if (is_symmetric) return 1;
  return passes[pass].nanoseconds / (passes[0].nanoseconds + passes[1].nanoseconds);
}

std::optional<Plan> make_plan(const PlacementModel& model, Budget budget) {
  if (!applies_to(model)) return std::nullopt;
  // Two boards, and a BigCount for each berth.
  const std::int64_t bytes =
      2 * OrientedBoard::bytes_for(model) + std::int64_t{56} * model.berths();
  // A sweep skips the zeros of a row's polynomial, so none of its counts may wrap around to zero.
  const double row_bound = count_bound(model, std::max(model.size().rows, model.size().columns));
  if (bytes > budget.left() || row_bound > 0x1p63) return std::nullopt;
  budget.charge(bytes);

  Plan plan{Usages(model), {OrientedBoard(model, false), OrientedBoard(model, true)}};
  plan.budget = budget;
  std::array planners{PassPlanner(plan.usages, plan.boards[0], budget.left()),
                      PassPlanner(plan.usages, plan.boards[1], budget.left())};
  std::array next{planners[0].next(), planners[1].next()};
  for (int steps = plan.usages.total_weight(); steps >= 0; --steps) {
    const auto rise = [&](int pass) {
      return next[pass].nanoseconds - plan.passes[pass].nanoseconds;
    };
    const int pass = rise(1) < rise(0) ? 1 : 0;
    if (next[pass].nanoseconds == kNever) return std::nullopt;
    plan.passes[pass] = next[pass];
    if (steps > 0) next[pass] = planners[pass].next();
  }
  plan.is_symmetric =
      plan.passes[0].limit == plan.passes[1].limit && plan.boards[0].is_like(plan.boards[1]);

  // A sweep in double gives a count's leading bits. No term is negative, so the relative error is
  // at most 2^-53 for each operation, and a heat map has far fewer than 64 for each nanosecond of
  // a count. The absolute error must stay well below 2^64.
  const double bound = count_bound(model, model.berths());
  plan.may_overflow = bound > 0x1.fp63;
  if (bound * 0x1p-53 * 64 * plan.nanoseconds() > 0x1p62) return std::nullopt;
  return plan;
}

}  // namespace seabattle::lines
