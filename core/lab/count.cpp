// Each call is one round, and returns a whole analysis. A round first makes one attempt at an exact
// answer, and then estimates with more effort than the last.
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

constexpr std::array<double, kRounds> kEfforts{0.06, 0.25, 1, 2.5};
// An exact answer that takes longer is preceded by an estimate.
constexpr double kQuickSeconds = 0.5;
// The last round is spent only on an estimate whose standard errors exceed these.
constexpr double kGoodOddsError = 0.005;
constexpr double kGoodLog10Error = 0.02;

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
    if (state.round == kExactHeatMap) state.exact_seconds = refusal.seconds();
  } catch (const TooLarge&) {
    state.is_too_large = true;
  }
  return std::nullopt;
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

std::optional<Estimate> next_estimate(const Position& position, Refinement& state,
                                      const Progress& progress) {
  const double effort = kEfforts.at(state.round);
  std::optional<Estimate> result = attempt_estimate(position, effort, progress);
  if (result) {
    state.found_effort = effort;
  } else if (state.found_effort > 0) {
    // An earlier round was luckier, and its estimate must not give way to "none found".
    result = attempt_estimate(position, state.found_effort, progress);
  }
  return result;
}

bool is_good_enough(const Estimate& estimate, const Refinement& state) {
  return std::ranges::max(estimate.errors.values()) <= kGoodOddsError &&
         (!state.total.empty() || estimate.log10_error <= kGoodLog10Error);
}

Analysis estimate_round(Scene scene, const Position& position, Refinement state,
                        const Progress& progress) {
  const std::optional<Estimate> found = next_estimate(position, state, progress);
  Analysis result = found ? show_estimated_odds(std::move(scene), position, *found, state.total)
                          : show_no_odds(std::move(scene), state.total);
  ++state.round;
  const bool is_done = state.round == kRounds ||
                       (state.round == kEstimateOnly && found && is_good_enough(*found, state));
  if (result.estimate) {
    if (state.exact_seconds > 0) result.estimate->exact_seconds = state.exact_seconds;
    if (!is_done) result.estimate->next = std::move(state);
  }
  return result;
}

}  // namespace

Analysis analyse_count(const Setup& setup, const AnalysisOptions& options,
                       const Progress& progress) {
  const Position position = position_on(read_field(setup), setup);
  Refinement state = options.refinement;
  const std::optional<HeatMap> map =
      options.allow_slow ? heat_map(position, progress) : attempt_exact(position, state, progress);
  if (map) return show_exact_odds(outline(setup), position, *map);
  try {
    return estimate_round(outline(setup), position, std::move(state), progress);
  } catch (const InputError& error) {
    if (error.remark().code() != "impossible") throw;
    return show_exact_odds(outline(setup), position, no_placements(position));
  }
}

}  // namespace seabattle::lab
