// Each call is one round, and returns a whole analysis. A round first makes one attempt at an exact
// answer, and then estimates, with more effort if that would show.
#include "lab/count.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/engine.hpp"
#include "engine/estimate.hpp"
#include "lab/boards.hpp"
#include "lab/odds.hpp"
#include "scene/time_limit.hpp"

namespace seabattle::lab {
namespace {

// The count comes before the heat map: it is quicker, and if it is too large, so is the heat map.
enum Round : std::uint8_t { kQuickHeatMap, kExactCount, kExactHeatMap, kEstimateOnly, kRounds };

constexpr std::array<double, kRounds> kMostEffort{0.06, 0.25, 1, 2.5};
// An exact answer that takes longer is preceded by an estimate.
constexpr double kQuickSeconds = 0.5;
// The least errors that the lab shows: 0.1% in the odds, and 1% in the count.
constexpr double kShownOddsError = 0.001;
constexpr double kShownLog10Error = 0.0043;
// The last round is spent only on errors that are this many times larger.
constexpr double kPoorErrorRatio = 5;

HeatMap no_placements(const Position& position) {
  return {{}, Grid<BigCount>(position.board.size())};
}

// Records in `state` whatever it learns short of the heat map.
std::optional<HeatMap> attempt_exact(const Position& position, Refinement& state,
                                     const Progress& progress) {
  try {
    if (state.round == kQuickHeatMap) return heat_map(position, progress, kQuickSeconds);
    if (state.round == kExactCount) {
      const BigCount total = count_placements(position, progress, kMaxUnaskedSeconds);
      if (total.is_zero()) return no_placements(position);
      state.total = total.to_string();
    }
    if (state.round == kExactHeatMap && !state.is_too_large) {
      return heat_map(position, progress, kMaxUnaskedSeconds);
    }
  } catch (const TooSlow& refusal) {
    // The heat map's forecast replaces the count's, unless the heat map is too large.
    if (state.round != kQuickHeatMap) state.exact_seconds = refusal.seconds();
  } catch (const TooLarge&) {
    state.is_too_large = true;
  }
  return std::nullopt;
}

// The job that the user has agreed to wait for.
std::optional<HeatMap> attempt_slow_exact(const Position& position, Refinement& state,
                                          const Progress& progress) {
  try {
    return heat_map(position, progress);
  } catch (const TooLarge&) {
    const BigCount total = count_placements(position, progress);
    if (total.is_zero()) return no_placements(position);
    state = {.round = kExactHeatMap, .is_too_large = true, .total = total.to_string()};
    return std::nullopt;
  }
}

// Nothing if no placement is found. Throws `impossible`.
std::optional<Estimate> attempt_estimate(const Position& position, double effort,
                                         const Progress& progress) {
  try {
    return estimate(position, {.effort = effort}, progress);
  } catch (const InputError& error) {
    if (error.remark().code() != "not-found") throw;
    return std::nullopt;
  }
}

// The standard errors as a multiple of the least that the lab shows.
double error_ratio(const Estimate& estimate, const Refinement& state) {
  const double of_odds = std::ranges::max(estimate.errors.values()) / kShownOddsError;
  return state.total.empty() ? std::max(of_odds, estimate.log10_error / kShownLog10Error) : of_odds;
}

// Errors fall as the square root of the effort, and none is spent on digits that are not shown.
double effort_for(const Refinement& state) {
  const double most = kMostEffort.at(state.round);
  if (state.found_effort == 0) return most;
  const double ratio = std::max(state.error_ratio, 1.0);
  return std::min(most, state.found_effort * ratio * ratio);
}

std::optional<Estimate> next_estimate(const Position& position, Refinement& state,
                                      const Progress& progress) {
  const double effort = effort_for(state);
  std::optional<Estimate> result = attempt_estimate(position, effort, progress);
  if (result) {
    state.found_effort = effort;
    state.error_ratio = error_ratio(*result, state);
  } else if (state.found_effort > 0) {
    // An earlier round was luckier, and its estimate must not give way to "none found".
    result = attempt_estimate(position, state.found_effort, progress);
  }
  return result;
}

bool is_worth_a_round(const Refinement& state) {
  if (state.round == kRounds) return false;
  if (state.found_effort == 0) return true;
  if (state.round == kEstimateOnly) return state.error_ratio > kPoorErrorRatio;
  return state.round == kExactCount || !state.is_too_large || state.error_ratio > 1;
}

Analysis estimate_round(Scene scene, const Position& position, Refinement state,
                        const Progress& progress) {
  const std::optional<Estimate> found = next_estimate(position, state, progress);
  Analysis result = found ? show_estimated_odds(std::move(scene), position, *found, state.total)
                          : show_no_odds(std::move(scene), state.total);
  ++state.round;
  if (result.estimate) {
    const bool is_forecast_final = state.is_too_large || state.round > kExactHeatMap;
    if (is_forecast_final && state.exact_seconds > 0)
      result.estimate->exact_seconds = state.exact_seconds;
    if (is_worth_a_round(state)) result.estimate->next = std::move(state);
  }
  return result;
}

}  // namespace

Analysis analyse_count(const Setup& setup, const AnalysisOptions& options,
                       const Progress& progress) {
  const Position position = position_on(read_field(setup), setup);
  Refinement state = options.refinement;
  const std::optional<HeatMap> map = options.allow_slow
                                         ? attempt_slow_exact(position, state, progress)
                                         : attempt_exact(position, state, progress);
  if (map) return show_exact_odds(outline(setup), position, *map);
  try {
    return estimate_round(outline(setup), position, std::move(state), progress);
  } catch (const InputError& error) {
    if (error.remark().code() != "impossible") throw;
    return show_exact_odds(outline(setup), position, no_placements(position));
  }
}

}  // namespace seabattle::lab
