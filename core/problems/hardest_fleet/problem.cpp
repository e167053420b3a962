#include "engine/engine.hpp"
#include "formats/order_text.hpp"
#include "grid/shot_orders.hpp"
#include "problems/hardest_fleet/order_problem.hpp"
#include "problems/hardest_fleet/solution.hpp"
#include "problems/hardest_fleet/tests.hpp"
#include "problems/hardest_fleet/trace.hpp"

namespace seabattle::hardest_fleet {
namespace {

constexpr MessageTemplate kOptimal{
    "hardest-fleet.optimal", "Of all {total} placements, {optimal} {optimal|is|are} this hard."};

class HardestFleet final : public OrderProblem {
 public:
  HardestFleet() : OrderProblem(kBoard, {russian_fleet(), Touching::kNone}) {}

  [[nodiscard]] ProblemInfo info() const override {
    Random unused(0);
    const std::string spiral = write_order(shot_order("spiral", kBoard, unused));
    return {.id = "hardest-fleet",
            .title = "The hardest fleet",
            .source = "informatics.mccme.ru 111406",
            .original_titles = {"Морской бой", "NEERC Northern Subregional 2012, B"},
            .unit = Unit::kShips,
            .difficulty = 3,
            .is_main = true,
            .file_stem = "battleship",
            .samples = {spiral},
            .opening = spiral,
            .presets = {kShotOrders.begin(), kShotOrders.end()},
            .drawable_output = true,
            .has_statistic = true,
            .many_answers = true};
  }

 private:
  [[nodiscard]] Field answer(const Order& order) const override { return hardest_placement(order); }

  [[nodiscard]] std::optional<Message> compute_statistic(const Order& order) const override {
    const Position empty{Field(kBoard, kUnknown), russian_fleet(), Touching::kNone};
    const Cell last = shot_in_round(order, kBoard.area());
    return kOptimal(count_placements(empty).to_string(),
                    count_placements_over(empty, last).to_string());
  }

  void record_trace(const Order& order, const Field& /*field*/, Trace& trace) const override {
    trace_placement(order, trace);
  }

  void add_tests(TestSet& set) const override { add_cases(set); }
};

}  // namespace

const Problem& problem() {
  static const HardestFleet instance;
  return instance;
}

}  // namespace seabattle::hardest_fleet
