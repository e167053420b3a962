#include "puzzle/random_fleets.hpp"

#include <algorithm>

#include "engine/refusals.hpp"
#include "engine/sampling/local_search.hpp"
#include "engine/search.hpp"
#include "grid/puzzle.hpp"

namespace seabattle::puzzle {
namespace {

constexpr std::int64_t kLocalSearchWork = 100'000'000;
constexpr std::int64_t kBacktrackingTries = 2'000'000;
constexpr int kSweepsBetween = 4;

// With the water to its right and below, a ship covers 2 × (length + 1) cells of a board that is
// one cell larger each way. And if the board is cut into 2×2 blocks, no two ships share one.
bool is_too_crowded(Size size, const std::vector<int>& lengths) {
  std::int64_t area = 0;
  std::int64_t blocks = 0;
  for (const std::int64_t length : lengths) {
    area += 2 * (length + 1);
    blocks += (length + 1) / 2;
  }
  const Size larger{size.rows + 1, size.columns + 1};
  return area > larger.area() || blocks > (larger.rows / 2) * (larger.columns / 2);
}

// `lengths` are longest first.
PlacementModel model_of(Size size, const std::vector<int>& lengths) {
  if (is_too_crowded(size, lengths)) throw impossible();
  Fleet fleet;
  for (const int length : lengths) {
    if (!fleet.empty() && fleet.back().shape.size() == length) {
      ++fleet.back().ships;
    } else {
      fleet.push_back({Shape::line(length)});
    }
  }
  PlacementModel model({Field(size, kUnknown), fleet});
  if (model.is_infeasible()) throw impossible();
  return model;
}

sampling::Layout first_layout(const sampling::BerthTable& table, Random& random) {
  sampling::Layout layout(table);
  if (sampling::place_by_local_search(layout, random, kLocalSearchWork)) return layout;
  const SearchResult result = search_placement(table.model(), kBacktrackingTries);
  if (!result.placement) throw result.gave_up ? not_found() : impossible();
  layout.assign(*result.placement);
  return layout;
}

}  // namespace

RandomFleets::RandomFleets(Size size, const std::vector<int>& lengths, Random& random)
    : model_(model_of(size, lengths)),
      table_(model_, Touching::kNone),
      layout_(first_layout(table_, random)),
      chain_(layout_, random) {}

Field RandomFleets::next() {
  for (int sweep = 0; sweep < kSweepsBetween; ++sweep) chain_.sweep();
  Field pieces(model_.size(), clue::kWater);
  for (const std::vector<Cell>& ship : model_.to_placement(layout_.berths())) {
    const int length = static_cast<int>(ship.size());
    const bool is_vertical = ship.front().row != ship.back().row;
    for (int i = 0; i < length; ++i) pieces[ship[i]] = clue::piece_of(i, length, is_vertical);
  }
  return pieces;
}

}  // namespace seabattle::puzzle
