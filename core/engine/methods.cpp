#include "engine/methods.hpp"

#include <algorithm>

#include "engine/few_ships/few_ships.hpp"
#include "engine/frontier/frontier.hpp"

namespace seabattle {
namespace {

// In nanoseconds of few_ships_cost.
constexpr double kInstant = 2e6;
constexpr double kQuick = 1e8;
constexpr double kTooSlow = 2e10;

constexpr int kFewShips = 5;
// On a wider board, even a few ships make too many frontiers.
constexpr int kWidestForFrontier = 14;

// The frontier's size shows only as it is built, at about this pace.
constexpr double kFrontierBytesPerNanosecond = 0.4;

}  // namespace

void with_exact_counter(const PlacementModel& model, const Progress& progress,
                        const std::function<void(Counter&)>& ask) {
  // A second method starts from nothing again, but progress should never go back.
  double furthest = 0;
  const Progress forwards = [&](double done) {
    if (progress && done > furthest) progress(furthest = done);
  };

  const double cost = few_ships_cost(model);
  const bool is_wide = std::min(model.size().rows, model.size().columns) > kWidestForFrontier;
  const double few_ships_first = is_wide ? kTooSlow : kQuick;
  if (cost > (model.ships() <= kFewShips ? few_ships_first : kInstant)) {
    // The frontier is not allowed to take longer than the other method would.
    const bool has_fallback = cost <= kTooSlow;
    const auto allowance = has_fallback
                               ? static_cast<std::int64_t>(cost * kFrontierBytesPerNanosecond)
                               : kMemoryBudget;
    try {
      ask(*frontier_counter(model, model.budget().at_most(allowance), forwards));
      return;
    } catch (const TooLarge&) {
      if (!has_fallback) throw;
    }
  }
  try {
    ask(*few_ships_counter(model, forwards));
  } catch (const TooLarge&) {
    // Its tables grow with the ships' sizes, and its counts stop at 64 bits.
    if (cost > kQuick) throw;
    ask(*frontier_counter(model, model.budget(), forwards));
  }
}

}  // namespace seabattle
