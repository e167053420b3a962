#include "lab/odds.hpp"

#include <algorithm>
#include <utility>

#include "engine/placement_model.hpp"
#include "formats/position_text.hpp"
#include "lab/rounding.hpp"
#include "scene/drawing.hpp"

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

constexpr MessageTemplate kEstimatedPlacements{"lab.estimate.placements",
                                               "Estimated number of placements:"};
constexpr MessageTemplate kOnlyCountExact{"lab.estimate.exact-count",
                                          "The odds are estimated. Placements, exactly:"};
constexpr MessageTemplate kEstimatedTotal{"lab.estimate.total",
                                          "≈ {count} × 10{power} ± {percent}%"};
constexpr MessageTemplate kEstimatedOdds{"lab.estimate.odds",
                                         "A ship in ≈ {percent}% ± {margin}% of placements."};
constexpr MessageTemplate kCertainShip{"lab.estimate.certain", "A ship in every placement."};
constexpr MessageTemplate kEstimatedShot{
    "lab.estimate.best-shot",
    "Likely the best shot: it hits in ≈ {percent}% ± {margin}% of cases."};
constexpr MessageTemplate kAccuracy{"lab.estimate.accuracy",
                                    "The odds are estimated. A typical error is up to ±{margin}%."};
constexpr MessageTemplate kNoOdds{"lab.estimate.no-odds",
                                  "There are no odds: a random search found no placement."};

// The board reads a heat of 0 or 1 as certain.
constexpr double kLeastDoubt = 1e-6;

Message describe_known(char cell) {
  if (cell == kMissed) return kMissedCell();
  return cell == kWounded ? kWoundedCell() : kSunkCell();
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

// An error of 0 means that the odds are proved to be 0 or 1.
Message describe_estimated(double odds, double error) {
  if (error > 0) return kEstimatedOdds(estimated_percent(odds), margin_percent(error));
  return odds > 0 ? kCertainShip() : kOdds(0, 0);
}

double heat_of(double odds, double error) {
  return error > 0 ? std::clamp(odds, kLeastDoubt, 1 - kLeastDoubt) : odds;
}

Message describe_estimated_shot(double odds, double error) {
  if (error == 0) return kBestShot(100);
  return kEstimatedShot(estimated_percent(odds), margin_percent(error));
}

std::string write_estimated_output(const Estimate& estimate, const std::string& exact_total) {
  std::string text = write_estimate(estimate);
  if (exact_total.empty()) return text;
  return text.replace(
      0, text.find('\n'),
      exact_total + " (exact; the odds are an estimate, and each ± is one standard error)");
}

}  // namespace

Analysis show_exact_odds(Scene scene, const Position& position, const HeatMap& map) {
  const BigCount& total = map.total;
  scene.answer = total.to_string();
  scene.summary = {kPlacements()};

  std::vector<float> heat;
  std::vector<Message> captions;
  std::optional<Cell> best;
  for_each_cell(position.board.size(), [&](Cell cell) {
    const BigCount& covering = map.cells[cell];
    const bool is_open = position.board[cell] == kUnknown;
    heat.push_back(is_open ? static_cast<float>(covering.share_of(total)) : 0);
    captions.push_back(is_open ? kOdds(exact_percent(covering, total), covering.to_string())
                               : describe_known(position.board[cell]));
    if (is_open && covering > (best ? map.cells[*best] : BigCount())) best = cell;
  });
  if (best) {
    scene.marks.push_back(
        {Mark::Kind::kFocus, {*best}, kBestShot(exact_percent(map.cells[*best], total))});
  }
  if (total.is_zero()) {
    explain_impossible(scene, position);
  } else if (scene.board) {
    scene.board->heat = std::move(heat);
  }
  // Each ship afloat has an open cell, so with no shot left there is none.
  return {.scene = std::move(scene),
          .output = write_heat_map(map),
          .captions = std::move(captions),
          .is_negative = total.is_zero(),
          .is_fleet_sunk = !total.is_zero() && !best};
}

Analysis show_estimated_odds(Scene scene, const Position& position, const Estimate& estimate,
                             const std::string& exact_total) {
  std::vector<float> heat;
  std::vector<Message> captions;
  std::optional<Cell> best;
  double best_heat = 0;
  double largest_error = 0;
  for_each_cell(position.board.size(), [&](Cell cell) {
    const double odds = estimate.odds[cell];
    const double error = estimate.errors[cell];
    const bool is_open = position.board[cell] == kUnknown;
    const double cell_heat = is_open ? heat_of(odds, error) : 0;
    heat.push_back(static_cast<float>(cell_heat));
    captions.push_back(is_open ? describe_estimated(odds, error)
                               : describe_known(position.board[cell]));
    largest_error = std::max(largest_error, error);
    if (cell_heat > best_heat) {
      best = cell;
      best_heat = cell_heat;
    }
  });
  if (best) {
    scene.marks.push_back({Mark::Kind::kFocus,
                           {*best},
                           describe_estimated_shot(estimate.odds[*best], estimate.errors[*best])});
  }
  if (scene.board) scene.board->heat = std::move(heat);

  EstimateStatus status{.note = kAccuracy(margin_percent(largest_error))};
  scene.answer = exact_total;
  scene.summary = {exact_total.empty() ? kEstimatedPlacements() : kOnlyCountExact()};
  if (exact_total.empty()) {
    const RoundedCount total = round_count(estimate.log10_total, estimate.log10_error);
    status.total = kEstimatedTotal(total.mantissa, total.power, total.margin);
  }
  return {.scene = std::move(scene),
          .output = write_estimated_output(estimate, exact_total),
          .captions = std::move(captions),
          .is_fleet_sunk = !best,
          .estimate = std::move(status)};
}

Analysis show_no_odds(Scene scene, const std::string& exact_total) {
  EstimateStatus status{.failure = not_found().remark()};
  scene.answer = exact_total;
  scene.summary = {exact_total.empty() ? not_found().remark().message : kPlacements()};
  if (!exact_total.empty()) status.note = kNoOdds();
  return {.scene = std::move(scene), .estimate = std::move(status)};
}

}  // namespace seabattle::lab
