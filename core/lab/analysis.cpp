#include <algorithm>

#include "engine/engine.hpp"
#include "engine/sample.hpp"
#include "formats/field_text.hpp"
#include "lab/boards.hpp"
#include "lab/count.hpp"
#include "scene/drawing.hpp"
#include "scene/replay.hpp"

namespace seabattle::lab {
namespace {

constexpr MessageTemplate kValid{"lab.valid",
                                 "{ships} {ships|ship keeps|ships keep} all the rules."};
constexpr MessageTemplate kInvalid{"lab.invalid",
                                   "The drawing has {faults} {faults|fault|faults}."};
constexpr MessageTemplate kHardest{
    "lab.hardest", "The last ship sinks in round {round} of {rounds}. No placement lasts longer."};
constexpr MessageTemplate kDealt{
    "lab.dealt", "A random placement. All that agree with the board are equally likely."};
constexpr MessageTemplate kDealtApproximately{
    "lab.dealt-approximately",
    "An approximate sample: the placements are almost, but not exactly, equally likely."};

Analysis analyse_validation(const Field& field, const Validation& validation) {
  Analysis result;
  result.scene.editor = Editor::kCells;
  draw_validation(result.scene, field, validation);
  result.output = write_rows(field, '#');
  for_each_cell(field.size(), [&](Cell cell) {
    result.captions.push_back(inspect_validation(validation, cell).message);
  });
  return result;
}

Analysis analyse_placement(const Field& board, const Placement& ships) {
  const Validation validation{Ships(board.size(), ships), std::vector<bool>(ships.size()), {}};
  return analyse_validation(draw_placement(board, ships), validation);
}

// Where ships may share a side, validate_fleet() counts only the cells that are missing. If each
// group that is drawn is one ship of the fleet, the missing ships themselves can be named.
Validation validate_drawing(const Field& drawing, const FleetRules& rules,
                            const Progress& progress) {
  if (rules.touching == Touching::kAny) {
    const FleetRules apart{rules.fleet, Touching::kCorners, rules.any_number};
    Validation groups = validate_field(drawing, apart, kMaxFaultsShown);
    if (std::ranges::count(groups.misfits, true) == 0) return groups;
  }
  return validate_fleet(drawing, rules, kMaxFaultsShown, progress);
}

Analysis validate(const Setup& setup, const Progress& progress) {
  const Position position = position_on(read_field(setup), setup);
  const Validation validation = validate_drawing(
      position.board, {position.fleet, position.touching, setup.any_number}, progress);
  Analysis result = analyse_validation(position.board, validation);
  result.scene.answer = validation.valid() ? "YES" : "NO";
  result.scene.summary = {validation.valid() ? kValid(validation.ships.count())
                                             : kInvalid(validation.fault_count)};
  result.output = result.scene.answer + '\n';
  result.is_negative = !validation.valid();
  return result;
}

Analysis hardest(const Setup& setup, const Progress& progress) {
  const Grid<int> order = read_shots(setup);
  const Position position = position_on(Field(order.size(), kUnknown), setup);
  const auto [rounds, ships] = hardest_placement(position, order, progress);
  Analysis result = analyse_placement(position.board, ships);
  Scene& scene = result.scene;
  scene.editor = Editor::kNumbers;
  scene.answer = std::to_string(rounds);
  scene.summary = {kHardest(rounds, order.size().area())};
  scene.steps = replay_shots(order, Ships(order.size(), ships));
  if (scene.board) scene.board->numbers = order.values();
  for (int cell = 0; cell < order.size().area(); ++cell) {
    result.captions[cell] = describe_shot(order.values()[cell]);
  }
  return result;
}

Analysis deal(const Setup& setup, const Progress& progress) {
  const Position position = position_on(read_field(setup), setup);
  const Samples samples =
      draw_samples(position, {.seed = setup.seed, .approximate = true}, progress);
  Analysis result = analyse_placement(position.board, samples.placements.front());
  result.scene.summary = {samples.is_exact ? kDealt() : kDealtApproximately()};
  if (result.scene.board) draw_shots(*result.scene.board, position.board);
  return result;
}

}  // namespace

Analysis analyse(const Setup& setup, const Progress& progress, const AnalysisOptions& options) {
  switch (setup.mode) {
    case Mode::kValidate: return validate(setup, progress);
    case Mode::kHardest: return hardest(setup, progress);
    case Mode::kDeal: return deal(setup, progress);
    case Mode::kCount: break;
  }
  return analyse_count(setup, options, progress);
}

}  // namespace seabattle::lab
