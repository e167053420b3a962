#include "problems/hardest_fleet/order_problem.hpp"

#include "formats/field_text.hpp"
#include "formats/order_text.hpp"
#include "grid/shot_orders.hpp"
#include "problems/hardest_fleet/tests.hpp"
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

constexpr char kOutputShip = '#';

}  // namespace

std::string OrderProblem::edit_output(std::string output, const Edit& edit) const {
  OutputReader reader(std::move(output));
  Field field = reader.at_end() ? Field(board_, kWater) : reader.field(board_, kOutputShip);
  reader.finish();
  if (edit.kind != Edit::Kind::kResize) edit_field(field, edit);
  return print(field);
}

std::vector<Mark> OrderProblem::mark_best(const Order& order, int best) const {
  return {{Mark::Kind::kFocus, {shot_in_round(order, best)}, kLastShot()}};
}

Order OrderProblem::read(Reader& reader) const { return read_order(reader, board_); }

std::string OrderProblem::write(const Order& order) const { return write_order(order); }

void OrderProblem::apply(Order& order, const Edit& edit, Random& random) const {
  edit_shots(order, edit, random);
}

std::string OrderProblem::print(const Field& field) const { return write_rows(field, kOutputShip); }

Judgement OrderProblem::check_output(const Order& order, const Field& right,
                                     OutputReader& output) const {
  const Field field = output.field(board_, kOutputShip);
  output.finish();
  const Validation fleet = validate_placement(field);
  const int best = difficulty(order, right);
  Scene scene = draw_fleet_with_shots(order, field, fleet, best);
  if (!fleet.valid()) return reject(fleet.faults.front().message, std::move(scene));
  const int rounds = difficulty(order, field);
  return rounds == best ? accept(std::move(scene))
                        : reject(kTooEasy(rounds, best), std::move(scene));
}

Scene OrderProblem::explain(const Order& order, const Field& field, int /*part*/) const {
  return draw_fleet_with_shots(order, field, validate_placement(field), difficulty(order, field));
}

std::optional<Mark> OrderProblem::describe(const Order& order, int /*part*/, Cell cell) const {
  if (!board_.contains(cell)) return std::nullopt;
  return Mark{Mark::Kind::kFocus, {}, describe_shot(order[cell])};
}

Order OrderProblem::generate(Scale /*scale*/, Random& random) const {
  return shot_order("random", board_, random);
}

void OrderProblem::shrink(Order& order, Shrinker& shrinker) const { shrink_order(order, shrinker); }

Validation OrderProblem::validate_placement(const Field& field) const {
  return validate_field(field, rules_, kMaxFaultsShown);
}

Scene OrderProblem::draw_fleet_with_shots(const Order& order, const Field& field,
                                          const Validation& fleet, int best) const {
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
  for (Mark& mark : mark_best(order, best)) {
    if (rounds != best && mark.kind == Mark::Kind::kFocus) mark.kind = Mark::Kind::kFault;
    scene.marks.push_back(std::move(mark));
  }
  scene.steps = replay_shots(order, fleet.ships);
  return scene;
}

}  // namespace seabattle::hardest_fleet
