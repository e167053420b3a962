#include "engine/solitaire/tally.hpp"

#include <algorithm>
#include <functional>

#include "base/merge_sort.hpp"

namespace seabattle::solitaire_search {

void Tally::add(std::vector<Berth> ships) {
  merge_sort(ships, std::greater{});
  if (ignores_repeats() && !kept_.insert(ships).second) return;
  if (++count_ > (limit_ == 2 ? 2 : 1)) return;
  Placement& example = examples_.emplace_back();
  for (const Berth& ship : ships) {
    std::vector<Cell>& cells = example.emplace_back();
    for (int index = 0; index < ship.length; ++index) cells.push_back(ship.cell(index));
  }
}

PuzzleSolutions Tally::result() const { return {BigCount(std::min(count_, limit_)), examples_}; }

}  // namespace seabattle::solitaire_search
