#include "engine/lines/lines.hpp"

#include <limits>
#include <utility>

#include "engine/lines/plan.hpp"
#include "engine/lines/sweep.hpp"

namespace seabattle::lines {
namespace {

BigCount unwrap(std::uint64_t low, double rough) {
  return BigCount::unwrap(low, BigCount::floor(rough));
}

struct PassResult {
  SweepResult<std::uint64_t> low;
  // Zero or empty where the counts are known to fit in 64 bits.
  SweepResult<double> rough;

  void add_to(BerthCounts& counts, const OrientedBoard& board) const {
    counts.total += unwrap(low.total, rough.total);
    for (int place = 0; place < std::ssize(low.uses); ++place) {
      if (!board.has_berth(place)) continue;
      counts.uses[board.berth_at(place)] +=
          unwrap(low.uses[place], rough.uses.empty() ? 0 : rough.uses[place]);
    }
  }
};

class LinesCounter final : public Counter {
 public:
  LinesCounter(const PlacementModel& model, Plan plan, const Progress& progress)
      : model_(model), plan_(std::move(plan)), progress_(progress) {}

  BigCount count() override { return run(false).total; }
  BerthCounts count_by_berth() override { return run(true); }

 private:
  BerthCounts run(bool with_uses) {
    BerthCounts counts{{}, std::vector<BigCount>(with_uses ? model_.berths() : 0)};
    double done = 0;
    for (int pass = 0; pass < (plan_.is_symmetric ? 1 : 2); ++pass) {
      if (plan_.passes[pass].limit < 0) continue;
      const double share = plan_.share_of(pass);
      const PassResult result = run_pass(
          pass, with_uses, [&](double own) { progress_(std::min(1.0, done + own * share)); });
      done += share;
      result.add_to(counts, plan_.boards[pass]);
      if (plan_.is_symmetric) result.add_to(counts, plan_.boards[1]);
    }
    return counts;
  }

  [[nodiscard]] PassResult run_pass(int pass, bool with_uses, const Progress& progress) const {
    const OrientedBoard& board = plan_.boards[pass];
    Budget budget = plan_.budget;
    const TransitionTable table =
        list_transitions(plan_.usages, board.size().columns, plan_.passes[pass].limit,
                         plan_.passes[pass].max_crossing, budget);
    double start = 0;
    double end = 0;
    const Progress within = [&](double done) { progress(start + (end - start) * done); };

    PassResult result;
    if (plan_.may_overflow) {
      end = with_uses ? 0.2 : 0.5;
      result.rough = sweep<double>(plan_.usages, board, table, false, budget, within);
    }
    // No berth's uses exceed the total.
    if (with_uses && result.rough.total > 0x1p63) {
      start = std::exchange(end, 0.6);
      result.rough = sweep<double>(plan_.usages, board, table, true, budget, within);
    }
    start = std::exchange(end, 1);
    result.low = sweep<std::uint64_t>(plan_.usages, board, table, with_uses, budget, within);
    return result;
  }

  const PlacementModel& model_;
  Plan plan_;
  const Progress& progress_;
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
