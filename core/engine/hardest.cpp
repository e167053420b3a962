// A placement lasts until the last of its cells is shot. So the hardest one covers the latest cell
// that any placement can: try the cells from the last shot backwards.
#include <algorithm>

#include "base/merge_sort.hpp"
#include "engine/engine.hpp"
#include "engine/search.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kSizesDiffer{"size-mismatch",
                                       "The board and the order must be of one size."};

constexpr std::int64_t kMaxTries = 300'000;
// After listing berths for this many cells in total, one heat map is cheaper.
constexpr std::int64_t kMaxSearchWork = 30'000'000;

std::vector<Cell> latest_first(const Grid<int>& order, const PlacementModel& model) {
  std::vector<Cell> cells;
  for_each_cell(order.size(), [&](Cell cell) {
    if (model.is_usable(order.size().index_of(cell))) cells.push_back(cell);
  });
  merge_sort(cells, [&](Cell a, Cell b) { return order[a] > order[b]; });
  return cells;
}

Hardest with_rounds(Placement ships, const Grid<int>& order) {
  int rounds = 0;
  for (const std::vector<Cell>& ship : ships) {
    for (const Cell cell : ship) rounds = std::max(rounds, order[cell]);
  }
  return {rounds, std::move(ships)};
}

}  // namespace

Hardest hardest_placement(const Position& position, const Grid<int>& order,
                          const Progress& progress) {
  if (position.board.size() != order.size()) throw InputError(kSizesDiffer());
  const PlacementModel whole(position);
  const SearchResult first_search = search_placement(whole, kMaxTries);
  if (!first_search.placement && (!first_search.gave_up || count_placements(position).is_zero()))
    throw impossible();
  if (first_search.placement && whole.ships() == 0)
    return with_rounds(*first_search.placement, order);

  const std::vector<Cell> cells = latest_first(order, whole);
  auto cell = cells.begin();
  for (std::int64_t listed = 0; cell != cells.end() && listed < kMaxSearchWork; ++cell) {
    SearchResult search =
        search_placement(PlacementModel(position, {.must_cover = *cell}), kMaxTries);
    if (search.placement) return with_rounds(std::move(*search.placement), order);
    if (search.gave_up) break;
    listed += order.size().area() + std::int64_t{10} * whole.berths() + kMaxTries;
  }

  // The search was inconclusive, so the board is crowded and probably small enough to count.
  const HeatMap heat = heat_map(position, progress);
  cell = std::find_if(cell, cells.end(), [&](Cell late) { return !heat.cells[late].is_zero(); });
  if (cell == cells.end()) throw impossible();
  auto ships = find_placement(PlacementModel(position, {.must_cover = *cell}), {});
  return with_rounds(std::move(ships).value_or(Placement()), order);
}

}  // namespace seabattle
