#include "engine/odds.hpp"

#include <algorithm>

#include "engine/engine.hpp"
#include "engine/estimate.hpp"

namespace seabattle {
namespace {

constexpr double kMostExactSeconds = 0.5;
constexpr double kQuickEffort = 0.15;

double short_of_certain(double share) {
  constexpr double kLeastDoubt = 1e-6;
  return std::clamp(share, kLeastDoubt, 1 - kLeastDoubt);
}

Odds exact_odds(const HeatMap& map) {
  if (map.total.is_zero()) throw impossible();
  Odds odds{Grid<double>(map.cells.size())};
  for_each_cell(map.cells.size(), [&](Cell cell) {
    const BigCount& covering = map.cells[cell];
    if (covering.is_zero()) return;
    odds.cells[cell] = covering == map.total ? 1 : short_of_certain(covering.share_of(map.total));
  });
  return odds;
}

std::optional<Odds> estimated_odds(const Position& position, std::uint64_t seed) {
  try {
    const Estimate found = estimate(position, {.seed = seed, .effort = kQuickEffort});
    Odds odds{found.odds, false};
    for_each_cell(found.odds.size(), [&](Cell cell) {
      if (found.errors[cell] > 0) odds.cells[cell] = short_of_certain(found.odds[cell]);
    });
    return odds;
  } catch (const InputError& error) {
    if (error.remark().code() != "not-found") throw;
    return std::nullopt;
  }
}

}  // namespace

std::optional<Odds> quick_odds(const Position& position, std::uint64_t seed) {
  try {
    return exact_odds(heat_map(position, {}, kMostExactSeconds));
  } catch (const TooSlow&) {
    return estimated_odds(position, seed);
  } catch (const TooLarge&) {
    return estimated_odds(position, seed);
  }
}

}  // namespace seabattle
