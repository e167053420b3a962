#include "engine/methods.hpp"

#include <algorithm>
#include <functional>

#include "engine/few_ships/few_ships.hpp"
#include "engine/frontier/frontier.hpp"
#include "engine/frontier/symmetry.hpp"
#include "engine/lines/lines.hpp"

namespace seabattle {
namespace {

// In the nanoseconds of few_ships_cost and lines_cost. Seeds depend on these five constants.
constexpr double kNegligibleCost = 2e6;
constexpr double kLowCost = 1e8;
constexpr double kMaxCost = kMaxForecastSeconds * 1e9;
constexpr int kFewShips = 5;
// On a wider board, even a few ships make too many frontiers.
constexpr int kMaxFrontierWidth = 14;

// Up to here the lines method runs with no other one tried.
constexpr double kLowLinesCost = 2e7;
// Past here a method is not close enough to be worth naming in a refusal.
constexpr double kHopelessCost = 1e13;
// A heat map's time, in counts.
constexpr double kHeatMapFactor = 3;

// Whether the few-ships method is so cheap that the frontier is not worth a try.
bool prefers_few_ships(const PlacementModel& model, double cost) {
  const bool is_wide = std::min(model.size().rows, model.size().columns) > kMaxFrontierWidth;
  if (model.ships() > kFewShips) return cost <= kNegligibleCost;
  return cost <= (is_wide ? kMaxCost : kLowCost);
}

// The lines and few-ships methods know their cost in advance. The frontier's is known only once its
// graph is built, so it goes first, and gives way when it foresees more than theirs.
void with_counter(const PlacementModel& model, bool by_berth, const Progress& any_progress,
                  double max_seconds, const std::function<void(Counter&)>& use) {
  const Progress progress = monotonic(any_progress);
  const double lines = lines_cost(model);
  const double few_ships = lines <= kNegligibleCost ? kHopelessCost : few_ships_cost(model);
  const double cost = std::min(lines, few_ships);
  const double seconds =
      cost > kMaxCost ? kNoTimeLimit : cost / 1e9 * (by_berth ? kHeatMapFactor : 1);

  if (lines > kLowLinesCost && !prefers_few_ships(model, few_ships)) {
    try {
      const double allowed = seconds > max_seconds ? max_seconds : seconds / 2;
      return use(*symmetric_frontier_counter(model, progress, allowed));
    } catch (const TooLarge&) {
      if (cost >= kHopelessCost) throw;
      if (cost > kMaxCost) throw TooLarge(Limit::kMemoryOrTime);
    } catch (const TooSlow& slow) {
      if (seconds > max_seconds && slow.seconds() < seconds) throw;
    }
  }
  if (seconds > max_seconds) throw TooSlow(seconds);
  if (lines <= few_ships) return use(*lines_counter(model, model.budget(), progress));
  try {
    use(*few_ships_counter(model, progress));
  } catch (const TooLarge&) {
    // Its tables grow with the ships' sizes, and its counts stop at 64 bits.
    if (few_ships > kLowCost) throw;
    use(*frontier_counter(model, model.budget(), progress, max_seconds));
  }
}

}  // namespace

Progress monotonic(const Progress& progress) {
  return [&progress, furthest = 0.0](double done) mutable {
    if (progress && done > furthest) progress(furthest = done);
  };
}

BigCount count_exactly(const PlacementModel& model, const Progress& progress, double max_seconds) {
  BigCount total;
  with_counter(model, false, progress, max_seconds,
               [&](Counter& counter) { total = counter.count(); });
  return total;
}

BerthCounts count_by_berth_exactly(const PlacementModel& model, const Progress& progress,
                                   double max_seconds) {
  BerthCounts counts;
  with_counter(model, true, progress, max_seconds,
               [&](Counter& counter) { counts = counter.count_by_berth(); });
  return counts;
}

std::vector<std::vector<BerthId>> sample_by_rank(const PlacementModel& model, Random& random,
                                                 int samples, const Progress& any_progress) {
  constexpr double kFrontierBytesPerNanosecond = 0.4;
  const Progress progress = monotonic(any_progress);
  const double cost = few_ships_cost(model);
  if (!prefers_few_ships(model, cost)) {
    const bool has_fallback = cost <= kMaxCost;
    const auto allowance = has_fallback
                               ? static_cast<std::int64_t>(cost * kFrontierBytesPerNanosecond)
                               : kMemoryBudget;
    try {
      return frontier_sampler(model, allowance, progress)->sample(random, samples);
    } catch (const TooLarge&) {
      if (!has_fallback) throw;
    }
  }
  try {
    return few_ships_counter(model, progress)->sample(random, samples);
  } catch (const TooLarge&) {
    if (cost > kLowCost) throw;
    return frontier_sampler(model, kMemoryBudget, progress)->sample(random, samples);
  }
}

}  // namespace seabattle
