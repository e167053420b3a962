#include <algorithm>
#include <cmath>

#include "engine/engine.hpp"
#include "engine/placement_model.hpp"
#include "formats/field_text.hpp"
#include "formats/fleet_text.hpp"
#include "formats/position_text.hpp"
#include "lab/boards.hpp"
#include "scene/drawing.hpp"
#include "scene/replay.hpp"

namespace seabattle::lab {
namespace {

constexpr MessageTemplate kPlacements{"lab.placements", "Placements that agree with the board:"};
constexpr MessageTemplate kImpossible{
    "lab.impossible",
    "This position is impossible: no placement of the fleet agrees with the board."};
constexpr MessageTemplate kUncoverable{"lab.uncoverable",
                                       "No ship of the fleet can lie on this cell."};
constexpr MessageTemplate kBestShot{"lab.best-shot",
                                    "The best next shot: it hits in {percent}% of cases."};
constexpr MessageTemplate kOdds{"lab.odds", "A ship in {percent}% of placements: {count}."};
constexpr MessageTemplate kMissedCell{"lab.missed", "A miss."};
constexpr MessageTemplate kWoundedCell{"lab.wounded", "A hit on a ship that is still afloat."};
constexpr MessageTemplate kSunkCell{"lab.sunk", "A sunk ship."};
constexpr MessageTemplate kValid{"lab.valid",
                                 "{ships} {ships|ship keeps|ships keep} all the rules."};
constexpr MessageTemplate kInvalid{"lab.invalid",
                                   "The drawing has {faults} {faults|fault|faults}."};
constexpr MessageTemplate kHardest{
    "lab.hardest", "The last ship sinks in round {round} of {rounds}. No placement lasts longer."};
constexpr MessageTemplate kDealt{
    "lab.dealt", "A random placement. All that agree with the board are equally likely."};

// Rounded to a tenth, but never to 0 or 100 unless exact.
std::string percent(const BigCount& count, const BigCount& total) {
  if (count.is_zero() || count == total) return count.is_zero() ? "0" : "100";
  const long tenths = std::lround(count.share_of(total) * 1000);
  if (tenths == 0 || tenths == 1000) return tenths == 0 ? "<0.1" : ">99.9";
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

Position position_on(Field board, const Setup& setup) {
  return {std::move(board), read_fleet(setup.fleet), read_touching(setup.touching)};
}

Message describe_known(char cell) {
  if (cell == kMissed) return kMissedCell();
  return cell == kWounded ? kWoundedCell() : kSunkCell();
}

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

void explain_impossible(Scene& scene, const Position& position) {
  scene.summary = {kImpossible()};
  const PlacementModel model(position);
  std::vector<Cell> cells;
  for (const int cell : model.required_cells()) {
    if (!model.is_usable(cell)) cells.push_back(model.size().cell_at(cell));
  }
  if (!cells.empty())
    scene.marks.push_back({Mark::Kind::kFault, first_cells(cells), kUncoverable()});
}

Analysis count(const Setup& setup, const Progress& progress) {
  const Position position = position_on(read_field(setup), setup);
  const HeatMap map = heat_map(position, progress);
  const BigCount& total = map.total;
  Analysis result{outline(setup), write_heat_map(map), {}};
  Scene& scene = result.scene;
  scene.answer = total.to_string();
  scene.summary = {kPlacements()};

  std::vector<float> heat;
  std::optional<Cell> best;
  for_each_cell(position.board.size(), [&](Cell cell) {
    const BigCount& covering = map.cells[cell];
    const bool is_open = position.board[cell] == kUnknown;
    heat.push_back(is_open ? static_cast<float>(covering.share_of(total)) : 0);
    result.captions.push_back(is_open ? kOdds(percent(covering, total), covering.to_string())
                                      : describe_known(position.board[cell]));
    if (is_open && covering > (best ? map.cells[*best] : BigCount())) best = cell;
  });
  if (best) {
    scene.marks.push_back(
        {Mark::Kind::kFocus, {*best}, kBestShot(percent(map.cells[*best], total))});
  }
  result.is_negative = total.is_zero();
  if (result.is_negative) {
    explain_impossible(scene, position);
  } else if (scene.board) {
    scene.board->heat = std::move(heat);
  }
  return result;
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
  Analysis result = analyse_placement(position.board,
                                      sample_placements(position, setup.seed, 1, progress).front());
  result.scene.summary = {kDealt()};
  if (result.scene.board) draw_shots(*result.scene.board, position.board);
  return result;
}

}  // namespace

Analysis analyse(const Setup& setup, const Progress& progress) {
  switch (setup.mode) {
    case Mode::kValidate: return validate(setup, progress);
    case Mode::kHardest: return hardest(setup, progress);
    case Mode::kDeal: return deal(setup, progress);
    case Mode::kCount: break;
  }
  return count(setup, progress);
}

}  // namespace seabattle::lab
