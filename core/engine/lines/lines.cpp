#include "engine/lines/lines.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "engine/lines/plan.hpp"
#include "engine/lines/sweep.hpp"

namespace seabattle::lines {
namespace {

// The number that equals `low` modulo 2^64 and is nearest to `rough`.
BigCount unwrap(std::uint64_t low, double rough) {
  const double wraps = std::max(0.0, (rough - static_cast<double>(low)) * 0x1p-64);
  const std::array digits{static_cast<std::uint32_t>(low), static_cast<std::uint32_t>(low >> 32),
                          static_cast<std::uint32_t>(std::llround(wraps))};
  return BigCount(digits);
}

class LinesCounter final : public Counter {
 public:
  LinesCounter(const PlacementModel& model, Plan plan, const Progress& progress)
      : model_(model), plan_(std::move(plan)), progress_(progress) {}

  BigCount count() override { return run(false).total; }
  BerthCounts count_by_berth() override { return run(true); }

 private:
  BerthCounts run(bool with_uses) {
    // The uses of each berth, if asked for, and then the total.
    const std::size_t berths = with_uses ? model_.berths() : 0;
    std::vector<std::uint64_t> low(berths + 1);
    std::vector<double> rough(berths + 1);
    nanoseconds_done_ = 0;
    for (int index = 0; index < (plan_.is_symmetric ? 1 : 2); ++index) {
      const Pass& pass = plan_.passes[index];
      if (pass.limit < 0) continue;
      Budget budget = plan_.budget;
      const TransitionTable table = list_transitions(
          plan_.usages, plan_.boards[index].size().columns, pass.limit, pass.max_crossing, budget);
      add_sweep(index, table, with_uses, budget, low);
      if (plan_.may_overflow) add_sweep(index, table, with_uses, budget, rough);
    }

    BerthCounts counts{unwrap(low.back(), rough.back()), {}};
    counts.uses.reserve(berths);
    for (std::size_t berth = 0; berth < berths; ++berth) {
      counts.uses.push_back(unwrap(low[berth], rough[berth]));
    }
    return counts;
  }

  template <class Number>
  void add_sweep(int index, const TransitionTable& table, bool with_uses, Budget budget,
                 std::vector<Number>& sums) {
    const double nanoseconds = plan_.passes[index].nanoseconds;
    const SweepResult<Number> result = sweep<Number>(
        plan_.usages, plan_.boards[index], table, with_uses, budget, [&](double done) {
          progress_(std::min(1.0, (nanoseconds_done_ + done * nanoseconds) / plan_.nanoseconds()));
        });
    nanoseconds_done_ += nanoseconds;

    for (int pass = index; pass <= (plan_.is_symmetric ? 1 : index); ++pass) {
      const OrientedBoard& board = plan_.boards[pass];
      sums.back() += result.total;
      for (int place = 0; place < std::ssize(result.uses); ++place) {
        if (board.has_berth(place)) sums[board.berth_at(place)] += result.uses[place];
      }
    }
  }

  const PlacementModel& model_;
  Plan plan_;
  const Progress& progress_;
  double nanoseconds_done_ = 0;
};

}  // namespace
}  // namespace seabattle::lines

namespace seabattle {

double lines_cost(const PlacementModel& model) {
  const std::optional<lines::Plan> plan = lines::make_plan(model, model.budget());
  return plan ? plan->nanoseconds() : std::numeric_limits<double>::infinity();
}

std::unique_ptr<Counter> lines_counter(const PlacementModel& model, Budget budget,
                                       const Progress& progress) {
  std::optional<lines::Plan> plan = lines::make_plan(model, budget);
  if (!plan) throw TooLarge();
  return std::make_unique<lines::LinesCounter>(model, std::move(*plan), progress);
}

}  // namespace seabattle
