#include "engine/estimate/berth_weights.hpp"

#include <algorithm>
#include <cstdint>

namespace seabattle::smc {
namespace {

constexpr std::int64_t kScalingSteps = 3'000'000;
constexpr std::int64_t kMaxScalingRounds = 100;
// Where the sums cannot be met, the factors drift apart for ever. Scaling stops before they
// underflow.
constexpr double kLeastWeight = 1e-100;

// The berths that cover a required cell, with the indices of those over each such cell.
struct CoveringBerths {
  std::vector<WeightedBerth> berths;
  std::vector<std::vector<int>> over_cell;
  std::int64_t entries = 0;
};

void scale_types(const PlacementModel& model, CoveringBerths& covering, BerthWeights& weights) {
  std::vector<double> means(model.type_count());
  for (const auto& [berth, weight] : covering.berths) means[model.type_of(berth)] += weight;
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    const int ships = model.fleet()[type].ships;
    means[type] = (means[type] + weights.free_weight[type] * weights.free_berths[type]) / ships;
    if (weights.free_berths[type] > 0) weights.free_weight[type] /= means[type];
    for (int ship = 0; ship < ships; ++ship) weights.inverse_product *= means[type];
  }
  for (auto& [berth, weight] : covering.berths) weight /= means[model.type_of(berth)];
}

void scale_cells(CoveringBerths& covering, BerthWeights& weights) {
  for (const std::vector<int>& indices : covering.over_cell) {
    double sum = 0;
    for (const int index : indices) sum += covering.berths[index].weight;
    for (const int index : indices) covering.berths[index].weight /= sum;
    weights.inverse_product *= sum;
  }
}

bool may_underflow(const CoveringBerths& covering, const BerthWeights& weights) {
  const auto is_tiny = [](double weight) { return weight < kLeastWeight; };
  return std::ranges::any_of(covering.berths, is_tiny, &WeightedBerth::weight) ||
         std::ranges::any_of(weights.free_weight, is_tiny);
}

}  // namespace

BerthWeights::BerthWeights(const PlacementModel& model, Budget& budget)
    : free_weight(model.type_count(), 1), free_berths(model.type_count()) {
  const std::vector<int>& required = model.required_cells();
  budget.charge(96 * std::ssize(required));
  covering.resize(required.size());
  CoveringBerths all;
  all.over_cell.resize(required.size());
  std::vector<int> first_required;
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    const int index = static_cast<int>(all.berths.size());
    model.for_each_cell_of(berth, [&](int cell) {
      if (!model.is_required(cell)) return;
      const int place =
          static_cast<int>(std::ranges::lower_bound(required, cell) - required.begin());
      if (std::ssize(all.berths) == index) {
        budget.charge(36);
        all.berths.push_back({berth});
        first_required.push_back(place);
      }
      budget.charge(4);
      all.over_cell[place].push_back(index);
      ++all.entries;
    });
    if (std::ssize(all.berths) == index) ++free_berths[model.type_of(berth)];
  }

  const std::int64_t rounds = std::clamp<std::int64_t>(
      kScalingSteps / (all.entries + model.ships() + 1), 2, kMaxScalingRounds);
  for (int round = 0; round < rounds && !may_underflow(all, *this); ++round) {
    scale_types(model, all, *this);
    scale_cells(all, *this);
  }
  for (std::size_t i = 0; i < all.berths.size(); ++i) {
    covering[first_required[i]].push_back(all.berths[i]);
  }
}

}  // namespace seabattle::smc
