#include "engine/methods.hpp"

#include <algorithm>

#include "engine/few_ships/few_ships.hpp"
#include "engine/frontier/frontier.hpp"

namespace seabattle {
namespace {

// In nanoseconds of few_ships_cost.
constexpr double kNegligibleCost = 2e6;
constexpr double kLowCost = 1e8;
constexpr double kMaxCost = 2e10;

constexpr int kFewShips = 5;
// On a wider board, even a few ships make too many frontiers.
constexpr int kMaxFrontierWidth = 14;

// The graph's size is known only once it is built. It grows at about this rate.
constexpr double kFrontierBytesPerNanosecond = 0.4;

}  // namespace

void with_exact_counter(const PlacementModel& model, const Progress& progress, double max_seconds,
                        const std::function<void(Counter&)>& use) {
  const double seconds = few_ships_cost(model) / 1e9;
  if (model.ships() <= kFewShips && seconds <= kMaxCost / 1e9 && seconds > max_seconds)
    throw TooSlow(seconds);
  with_exact_sampler(model, progress, use);
}

void with_exact_sampler(const PlacementModel& model, const Progress& progress,
                        const std::function<void(Sampler&)>& use) {
  // The second method restarts from 0, but the reported progress must not decrease.
  double furthest = 0;
  const Progress monotonic = [&](double done) {
    if (progress && done > furthest) progress(furthest = done);
  };

  const double cost = few_ships_cost(model);
  const bool is_wide = std::min(model.size().rows, model.size().columns) > kMaxFrontierWidth;
  const double few_ships_first = is_wide ? kMaxCost : kLowCost;
  if (cost > (model.ships() <= kFewShips ? few_ships_first : kNegligibleCost)) {
    // The frontier is not allowed to take longer than the other method would.
    const bool has_fallback = cost <= kMaxCost;
    const auto allowance = has_fallback
                               ? static_cast<std::int64_t>(cost * kFrontierBytesPerNanosecond)
                               : kMemoryBudget;
    try {
      use(*frontier_counter(model, model.budget().at_most(allowance), monotonic));
      return;
    } catch (const TooLarge&) {
      if (!has_fallback) throw;
    }
  }
  try {
    use(*few_ships_counter(model, monotonic));
  } catch (const TooLarge&) {
    // Its tables grow with the ships' sizes, and its counts stop at 64 bits.
    if (cost > kLowCost) throw;
    use(*frontier_counter(model, model.budget(), monotonic));
  }
}

}  // namespace seabattle
