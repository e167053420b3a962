#include "engine/frontier/slots.hpp"

#include <algorithm>
#include <numeric>

namespace seabattle::frontier {

Slots::Slots(const PlacementModel& model, Budget& budget) {
  budget.charge(std::int64_t{12} * model.size().area() + std::int64_t{8} * model.berths());
  number_cells(model);

  std::vector<SlotId> first_slots(model.berths(), SlotId{count()});
  starts_.resize(count() + 1);
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    SlotId& first = first_slots[berth];
    model.for_each_cell_of(berth, [&](int cell) { first = std::min(first, slots_[cell]); });
    model.for_each_shadow_cell(
        berth, [&](int cell) { reach_ = std::max(reach_, slots_[cell] - first + 1); });
    ++starts_[first];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  berths_.resize(model.berths());
  for (BerthId berth{model.berths() - 1}; berth >= 0; --berth) {
    berths_[--starts_[first_slots[berth]]] = berth;
  }
}

void Slots::number_cells(const PlacementModel& model) {
  const Size size = model.size();
  // The width that matters is that of the open water, which a row of misses can narrow.
  std::vector<int> in_row(size.rows);
  std::vector<int> in_column(size.columns);
  for_each_cell(size, [&](Cell cell) {
    if (!model.is_usable(size.index_of(cell))) return;
    ++in_row[cell.row];
    ++in_column[cell.column];
  });
  const bool by_columns = std::ranges::max(in_column) < std::ranges::max(in_row);

  slots_.assign(size.area(), kNone);
  for_each_cell(by_columns ? Size{size.columns, size.rows} : size, [&](Cell turned) {
    const int cell = size.index_of(by_columns ? Cell{turned.column, turned.row} : turned);
    if (!model.is_usable(cell)) return;
    slots_[cell] = SlotId{count()};
    cells_.push_back(cell);
  });
}

}  // namespace seabattle::frontier
