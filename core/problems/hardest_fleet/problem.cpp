#include "engine/engine.hpp"
#include "formats/field_text.hpp"
#include "formats/order_text.hpp"
#include "grid/shot_orders.hpp"
#include "problems/hardest_fleet/solution.hpp"
#include "problems/hardest_fleet/tests.hpp"
#include "problems/hardest_fleet/trace.hpp"
#include "problems/typed_problem.hpp"
#include "scene/drawing.hpp"
#include "scene/replay.hpp"

namespace seabattle::hardest_fleet {
namespace {

constexpr MessageTemplate kBest{"hardest-fleet.best",
                                "The last ship sinks in round {round}. No fleet can last longer."};
constexpr MessageTemplate kTooEasy{
    "hardest-fleet.too-easy",
    "This fleet is sunk in round {round}, but the best lasts until round "
    "{best}."};
constexpr MessageTemplate kIllegal{"hardest-fleet.illegal", "This is not a legal fleet."};
constexpr MessageTemplate kLastShot{"hardest-fleet.last-shot",
                                    "This cell is shot last, so a ship must lie on it."};
constexpr MessageTemplate kOptimal{
    "hardest-fleet.optimal", "Of all {total} placements, {optimal} {optimal|is|are} this hard."};

constexpr char kOutputShip = '#';

Validation validate_placement(const Field& field) {
  return validate_field(field, {russian_fleet(), Touching::kNone}, kMaxFaultsShown);
}

// Draws a fleet, legal or not, with the order of shots.
Scene draw_fleet_with_shots(const Order& order, const Field& field, const Validation& fleet,
                            int best) {
  Scene scene;
  scene.editor = Editor::kNumbers;
  draw_validation(scene, field, fleet);
  if (scene.board) scene.board->numbers = order.values();
  if (!fleet.valid()) {
    scene.summary = {kIllegal()};
    return scene;
  }
  const int rounds = difficulty(order, field);
  scene.answer = std::to_string(rounds);
  scene.summary = {rounds == best ? kBest(rounds) : kTooEasy(rounds, best)};
  scene.marks.push_back({rounds == best ? Mark::Kind::kFocus : Mark::Kind::kFault,
                         {shot_in_round(order, best)},
                         kLastShot()});
  scene.steps = replay_shots(order, fleet.ships);
  return scene;
}

class HardestFleet final : public TypedProblem<Order, Field> {
 public:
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

  [[nodiscard]] std::string edit_output(std::string output, const Edit& edit) const override {
    OutputReader reader(std::move(output));
    Field field = reader.at_end() ? Field(kBoard, kWater) : reader.field(kBoard, kOutputShip);
    reader.finish();
    if (edit.kind != Edit::Kind::kResize) edit_field(field, edit);
    return print(field);
  }

 private:
  [[nodiscard]] Order read(Reader& reader) const override { return read_order(reader, kBoard); }

  [[nodiscard]] std::string write(const Order& order) const override { return write_order(order); }

  void apply(Order& order, const Edit& edit, Random& random) const override {
    edit_shots(order, edit, random);
  }

  [[nodiscard]] Field answer(const Order& order) const override { return hardest_placement(order); }

  [[nodiscard]] std::string print(const Field& field) const override {
    return write_rows(field, kOutputShip);
  }

  [[nodiscard]] Judgement check_output(const Order& order, const Field& right,
                                       OutputReader& output) const override {
    const Field field = output.field(kBoard, kOutputShip);
    output.finish();
    const Validation fleet = validate_placement(field);
    const int best = difficulty(order, right);
    Scene scene = draw_fleet_with_shots(order, field, fleet, best);
    if (!fleet.valid()) return reject(fleet.faults.front().message, std::move(scene));
    const int rounds = difficulty(order, field);
    return rounds == best ? accept(std::move(scene))
                          : reject(kTooEasy(rounds, best), std::move(scene));
  }

  [[nodiscard]] Scene explain(const Order& order, const Field& field, int /*part*/) const override {
    return draw_fleet_with_shots(order, field, validate_placement(field), difficulty(order, field));
  }

  [[nodiscard]] std::optional<Message> compute_statistic(const Order& order) const override {
    const Position empty{Field(kBoard, kUnknown), russian_fleet(), Touching::kNone};
    const Cell last = shot_in_round(order, kBoard.area());
    return kOptimal(count_placements(empty).to_string(),
                    count_placements_over(empty, last).to_string());
  }

  [[nodiscard]] std::optional<Mark> describe(const Order& order, int /*part*/,
                                             Cell cell) const override {
    if (!kBoard.contains(cell)) return std::nullopt;
    return Mark{Mark::Kind::kFocus, {}, describe_shot(order[cell])};
  }

  void record_trace(const Order& order, const Field& /*field*/, Trace& trace) const override {
    trace_placement(order, trace);
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Order generate(Scale /*scale*/, Random& random) const override {
    return shot_order("random", kBoard, random);
  }

  void shrink(Order& order, Shrinker& shrinker) const override { shrink_order(order, shrinker); }
};

}  // namespace

const Problem& problem() {
  static const HardestFleet instance;
  return instance;
}

}  // namespace seabattle::hardest_fleet
