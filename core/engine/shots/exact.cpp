#include "engine/odds.hpp"
#include "engine/shots/targets.hpp"

namespace seabattle::shots {

std::vector<Cell> exact_targets(const Position& position, const PlacementModel& model,
                                Random& random) {
  try {
    if (const std::optional<Odds> odds = quick_odds(position, random.next())) {
      return best_cells(position.board, odds->cells);
    }
  } catch (const InputError& error) {
    if (error.remark().code() != "too-large") throw;
  }
  return hunter_targets(position, model);
}

}  // namespace seabattle::shots
