#include "engine/sampling/berth_table.hpp"

#include "base/merge_sort.hpp"
#include "engine/sampling/coins.hpp"

namespace seabattle::sampling {
namespace {

Cell middle_of(const Outline& outline) {
  Cell sum;
  for (const Cell cell : outline) sum = sum + cell;
  const std::int64_t size = std::ssize(outline);
  return std::ranges::min(outline, {}, [&](Cell cell) {
    const std::int64_t down = cell.row * size - sum.row;
    const std::int64_t across = cell.column * size - sum.column;
    return down * down + across * across;
  });
}

}  // namespace

BerthTable::BerthTable(const PlacementModel& model, Touching touching)
    : model_(model),
      touching_(touching),
      stride_(model.size().columns + 2),
      cells_(stride_ * (model.size().rows + 2)),
      // Large tables miss the caches.
      look_up_work_(15 + std::min(model.berths() / 8000, 150)) {
  // The samplers keep up to this much of their own for each berth and each cell.
  constexpr std::int64_t kSamplerBytes = 8;
  Budget budget = model.budget();
  budget.charge(std::int64_t{8} * model.berths() + kSamplerBytes * (model.berths() + cells_));
  berths_.reserve(model.berths());
  for (const int cell : model.required_cells()) {
    hits_.push_back(index_of(model.size().cell_at(cell)));
  }
  for (ShipTypeId type{}; type < model.type_count(); ++type) add_type(type, budget);

  by_anchor_.assign(orientations_.size() * cells_, kNoBerth);
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    by_anchor_[berths_[berth].orientation * cells_ + berths_[berth].anchor] = berth;
  }
}

void BerthTable::add_type(ShipTypeId type, Budget& budget) {
  const std::vector<Outline>& outlines = model_.fleet()[type].shape.outlines();
  budget.charge(std::int64_t{4} * cells_ * std::ssize(outlines));
  const int first = first_orientation_.back();
  for (const Outline& outline : outlines) {
    Orientation& orientation = orientations_.emplace_back();
    orientation.type = type;
    const int anchor = index_of(middle_of(outline));
    std::vector<int>& shadow = orientation.shadow;
    for (const Cell cell : outline) {
      orientation.body.push_back(index_of(cell) - anchor);
      for (const Cell step : reach_of(touching_)) shadow.push_back(index_of(cell + step) - anchor);
    }
    merge_sort(shadow);
    shadow.erase(std::unique(shadow.begin(), shadow.end()), shadow.end());
  }
  first_orientation_.push_back(static_cast<int>(orientations_.size()));

  Outline outline;
  for (BerthId berth = model_.first_berth(type); berth < model_.first_berth(type + 1); ++berth) {
    outline.clear();
    Cell start;
    std::uint16_t hits = 0;
    model_.for_each_cell_of(berth, [&](int cell) {
      if (outline.empty()) start = model_.size().cell_at(cell);
      outline.push_back(model_.size().cell_at(cell) - start);
      if (model_.is_required(cell)) ++hits;
    });
    const auto orientation = static_cast<std::uint16_t>(
        first + (std::ranges::find(outlines, outline) - outlines.begin()));
    berths_.push_back({index_of(start) - orientations_[orientation].body[0], orientation, hits});
  }
}

BerthId BerthTable::find_berth(std::span<const Cell> cells) const {
  for (int orientation = 0; orientation < std::ssize(orientations_); ++orientation) {
    const std::vector<int>& body = orientations_[orientation].body;
    const int anchor = index_of(cells.front()) - body.front();
    const auto is_same = [&](Cell cell, int step) { return index_of(cell) == anchor + step; };
    const BerthId berth = berth_at(orientation, anchor);
    if (berth != kNoBerth && std::ranges::equal(cells, body, is_same)) return berth;
  }
  return kNoBerth;
}

void BerthTable::list_covers(int cell, std::vector<BerthId>& berths) const {
  berths.clear();
  for (int orientation = 0; orientation < std::ssize(orientations_); ++orientation) {
    for (const int step : orientations_[orientation].body) {
      const BerthId berth = berth_at(orientation, cell - step);
      if (berth != kNoBerth) berths.push_back(berth);
    }
  }
}

BerthId BerthTable::random_berth(ShipTypeId type, Random& random) const {
  return model_.first_berth(type) + uniform_below(model_.berths_of(type), random);
}

BerthId BerthTable::random_cover(ShipTypeId type, int cell, Random& random) const {
  const int first = first_orientation_[type];
  const int orientation = first + uniform_below(first_orientation_[type + 1] - first, random);
  const std::vector<int>& body = orientations_[orientation].body;
  return berth_at(orientation, cell - body[uniform_below(static_cast<int>(body.size()), random)]);
}

}  // namespace seabattle::sampling
