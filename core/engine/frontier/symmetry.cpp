#include "engine/frontier/symmetry.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "base/merge_sort.hpp"
#include "engine/frontier/frontier.hpp"

namespace seabattle::frontier {
namespace {

// A wider board is out of the frontier method's reach, and has many berths to compare.
constexpr int kMaxSymmetricSide = 24;

int transposed(int cell, int side) { return cell % side * side + cell / side; }

// The largest ship that has no twin, and whose bounding box tells across from down.
std::optional<ShipTypeId> ship_to_orient(const PlacementModel& model) {
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    const Size box = bounding_size(model.fleet()[type].shape.outlines()[0]);
    if (model.fleet()[type].ships == 1 && box.rows != box.columns) return type;
  }
  return std::nullopt;
}

bool lies_across(const PlacementModel& model, BerthId berth) {
  Outline cells;
  model.for_each_cell_of(berth, [&](int cell) { cells.push_back(model.size().cell_at(cell)); });
  const auto rows = std::ranges::minmax(cells, {}, &Cell::row);
  const auto columns = std::ranges::minmax(cells, {}, &Cell::column);
  return rows.max.row - rows.min.row < columns.max.column - columns.min.column;
}

// Each berth's transpose, or nothing if the model is not symmetric.
std::optional<std::vector<BerthId>> transposed_berths(const PlacementModel& model) {
  const int side = model.size().rows;
  if (side != model.size().columns || side > kMaxSymmetricSide) return std::nullopt;
  for (int cell = 0; cell < side * side; ++cell) {
    const int image = transposed(cell, side);
    if (model.is_usable(cell) != model.is_usable(image)) return std::nullopt;
    if (model.is_required(cell) != model.is_required(image)) return std::nullopt;
  }

  std::vector<std::vector<int>> cells(model.berths());
  std::map<std::vector<int>, BerthId> by_cells;
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    model.for_each_cell_of(berth, [&](int cell) { cells[berth].push_back(cell); });
    by_cells.emplace(cells[berth], berth);
  }
  std::vector<BerthId> images;
  for (std::vector<int>& own : cells) {
    for (int& cell : own) cell = transposed(cell, side);
    merge_sort(own);
    const auto image = by_cells.find(own);
    if (image == by_cells.end()) return std::nullopt;
    images.push_back(image->second);
  }
  return images;
}

class SymmetricCounter final : public Counter {
 public:
  SymmetricCounter(const PlacementModel& model, std::vector<BerthId> kept,
                   std::vector<BerthId> images, const Progress& progress, double max_seconds)
      : kept_(std::move(kept)),
        images_(std::move(images)),
        half_model_(model.restricted_to(kept_)),
        half_(frontier_counter(half_model_, model.budget(), progress, max_seconds)) {}

  BigCount count() override { return half_->count() * BigCount(2); }

  BerthCounts count_by_berth() override {
    const BerthCounts half = half_->count_by_berth();
    BerthCounts counts{half.total * BigCount(2), std::vector<BigCount>(images_.size())};
    for (std::size_t i = 0; i < kept_.size(); ++i) {
      counts.uses[kept_[i]] += half.uses[i];
      counts.uses[images_[kept_[i]]] += half.uses[i];
    }
    return counts;
  }

 private:
  // The whole model's number for each berth of the half.
  std::vector<BerthId> kept_;
  std::vector<BerthId> images_;
  PlacementModel half_model_;
  std::unique_ptr<Counter> half_;
};

}  // namespace
}  // namespace seabattle::frontier

namespace seabattle {

std::unique_ptr<Counter> symmetric_frontier_counter(const PlacementModel& model,
                                                    const Progress& progress, double max_seconds) {
  const auto type = frontier::ship_to_orient(model);
  auto images = type && !model.any_number() ? frontier::transposed_berths(model) : std::nullopt;
  if (!type || !images) return frontier_counter(model, model.budget(), progress, max_seconds);

  std::vector<BerthId> kept;
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    if (model.type_of(berth) != *type || frontier::lies_across(model, berth)) kept.push_back(berth);
  }
  return std::make_unique<frontier::SymmetricCounter>(model, std::move(kept), std::move(*images),
                                                      progress, max_seconds);
}

}  // namespace seabattle
