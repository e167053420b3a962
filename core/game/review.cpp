#include "game/review.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "engine/engine.hpp"
#include "engine/odds.hpp"
#include "lab/boards.hpp"
#include "lab/rounding.hpp"
#include "scene/drawing.hpp"

namespace seabattle::review {
namespace {

constexpr int kCostliestShown = 3;
// A shot that gives up less than a percentage point is no mistake to learn from.
constexpr double kLeastCost = 0.01;
// In standard deviations: about a quarter of all games lie beyond this on each side.
constexpr double kNotableLuck = 0.67;

HiddenFleet after_shots(const ShotLog& log, int count) {
  HiddenFleet fleet(log.size, log.ships);
  for (int shot = 0; shot < count; ++shot) {
    if (!fleet.can_shoot(log.shots.at(shot))) throw std::invalid_argument("An illegal shot.");
    fleet.shoot(log.shots[shot]);
  }
  return fleet;
}

Board draw_battle(const Field& marks, const Placement& shown) {
  Scene scene;
  const Validation ships{Ships(marks.size(), shown), std::vector<bool>(shown.size()), {}};
  draw_validation(scene, draw_placement(marks, shown), ships);
  Board board = std::move(scene.board).value_or(Board{});
  lab::draw_shots(board, marks);
  return board;
}

Placement sunk_ships(const HiddenFleet& fleet) {
  Placement sunk;
  for (int ship = 0; ship < std::ssize(fleet.ships()); ++ship) {
    if (!fleet.is_afloat(ship)) sunk.push_back(fleet.ships()[ship]);
  }
  return sunk;
}

Chance chance_of(double odds) {
  if (odds == 0 || odds == 1) return {odds, odds == 0 ? "0" : "100"};
  return {odds, lab::estimated_percent(odds)};
}

std::optional<Odds> odds_of(const HiddenFleet& fleet, Touching touching) {
  if (fleet.is_sunk()) return std::nullopt;
  return quick_odds(known_position(fleet, touching), 0);
}

ShotOdds show_odds(const HiddenFleet& fleet, const std::optional<Odds>& odds) {
  ShotOdds view{draw_battle(fleet.marks(), sunk_ships(fleet))};
  if (!odds) return view;
  view.is_estimate = !odds->is_exact;
  for_each_cell(view.board.size, [&](Cell cell) {
    const double share = fleet.can_shoot(cell) ? odds->cells[cell] : 0;
    view.board.heat.push_back(static_cast<float>(share));
    if (share == 0 || share < view.best.odds) return;
    if (share > view.best.odds) view.best_cells.clear();
    view.best = chance_of(share);
    view.best_cells.push_back(cell);
  });
  return view;
}

double cost_of(const ShotValue& shot) { return shot.best_odds - shot.odds; }

// Of equally costly shots the earlier comes first.
std::vector<int> costliest_shots(std::span<const ShotValue> shots) {
  std::vector<int> costliest;
  for (int shot = 0; shot < std::ssize(shots); ++shot) {
    if (cost_of(shots[shot]) < kLeastCost) continue;
    const auto is_cheaper = [&](int other) { return cost_of(shots[other]) < cost_of(shots[shot]); };
    costliest.insert(std::ranges::find_if(costliest, is_cheaper), shot);
    if (std::ssize(costliest) > kCostliestShown) costliest.pop_back();
  }
  return costliest;
}

}  // namespace

ShotOdds shot_odds(const ShotLog& log) {
  const HiddenFleet fleet = after_shots(log, static_cast<int>(log.shots.size()));
  return show_odds(fleet, odds_of(fleet, log.touching));
}

ShotReview review_shot(const ShotLog& log, int shot) {
  HiddenFleet fleet = after_shots(log, shot);
  const Cell cell = log.shots.at(shot);
  if (!fleet.can_shoot(cell)) throw std::invalid_argument("An illegal shot.");
  const std::optional<Odds> odds = odds_of(fleet, log.touching);
  ShotReview review{show_odds(fleet, odds), chance_of(odds ? odds->cells[cell] : 0)};
  review.is_best = odds && review.chance.odds == review.before.best.odds;
  review.reply = fleet.shoot(cell);
  return review;
}

Board final_board(const ShotLog& log) {
  return draw_battle(after_shots(log, static_cast<int>(log.shots.size())).marks(), log.ships);
}

Summary summarise(std::span<const ShotValue> shots) {
  Summary summary{.costliest = costliest_shots(shots)};
  // Each shot is a coin with its own odds, so the variances of the hits add up.
  double variance = 0;
  double best_expected_hits = 0;
  int measured = 0;
  for (const ShotValue& shot : shots) {
    if (shot.best_odds == 0) continue;
    ++measured;
    summary.hits += static_cast<int>(shot.is_hit);
    summary.expected_hits += shot.odds;
    best_expected_hits += shot.best_odds;
    variance += shot.odds * (1 - shot.odds);
  }
  if (measured == 0) return summary;
  summary.mean = chance_of(summary.expected_hits / measured);
  summary.best_mean = chance_of(best_expected_hits / measured);
  if (summary.expected_hits < best_expected_hits) {
    const double share = summary.expected_hits / best_expected_hits;
    summary.skill_percent = std::min(static_cast<int>(std::lround(100 * share)), 99);
  }
  const double extra_hits = summary.hits - summary.expected_hits;
  if (std::abs(extra_hits) > kNotableLuck * std::sqrt(variance)) {
    summary.luck = extra_hits > 0 ? Luck::kGood : Luck::kBad;
  }
  return summary;
}

}  // namespace seabattle::review
