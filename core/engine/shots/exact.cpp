#include "engine/engine.hpp"
#include "engine/estimate.hpp"
#include "engine/shots/targets.hpp"

namespace seabattle::shots {

std::vector<Cell> exact_targets(const Position& position, const PlacementModel& model,
                                Random& random) {
  try {
    const HeatMap map = heat_map(position, {}, 0.5);
    if (map.total.is_zero()) return {};
    Grid<double> odds(model.size());
    for_each_cell(model.size(), [&](Cell cell) { odds[cell] = map.cells[cell].share_of(map.total); });
    return best_cells(position.board, odds);
  } catch (const InputError&) {
    try {
      return best_cells(position.board,
                        estimate(position, {.seed = random.next(), .effort = 0.15}).odds);
    } catch (const InputError&) {
      return hunter_targets(position, model);
    }
  }
}

}  // namespace seabattle::shots
