#include "engine/estimate/berth_weights.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "base/merge_sort.hpp"

namespace seabattle::smc {
namespace {

constexpr std::int64_t kScalingSteps = 3'000'000;
constexpr std::int64_t kMaxScalingRounds = 100;
constexpr double kLeastWeight = 1e-100;

// Where the sums cannot be met, the factors drift apart for ever. No weight may underflow to 0.
double safe_divisor(double wanted, double least_weight) {
  return least_weight / wanted < kLeastWeight ? 1 : wanted;
}

// The berths that cover a required cell. Here a cell is its index among the required ones.
struct CoveringBerths {
  std::vector<WeightedBerth> berths;
  std::vector<int> first_cell;
  // Indices into `berths`.
  std::vector<std::vector<int>> over_cell;
  std::int64_t entries = 0;
};

void scale_types(const PlacementModel& model, CoveringBerths& covering, BerthWeights& weights) {
  std::vector<double> sums(model.type_count());
  std::vector<double> least = weights.free_weight;
  for (const auto& [berth, weight] : covering.berths) {
    const ShipTypeId type = model.type_of(berth);
    sums[type] += weight;
    least[type] = std::min(least[type], weight);
  }
  std::vector<double> divisors;
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    const int ships = model.fleet()[type].ships;
    const double free = weights.free_weight[type] * weights.free_berths[type];
    const double divisor =
        divisors.emplace_back(safe_divisor((sums[type] + free) / ships, least[type]));
    if (weights.free_berths[type] > 0) weights.free_weight[type] /= divisor;
    for (int ship = 0; ship < ships; ++ship) weights.inverse_product *= divisor;
  }
  for (auto& [berth, weight] : covering.berths) weight /= divisors[model.type_of(berth)];
}

void scale_cells(CoveringBerths& covering, BerthWeights& weights) {
  for (const std::vector<int>& indices : covering.over_cell) {
    double sum = 0;
    double least = 1;
    for (const int index : indices) {
      sum += covering.berths[index].weight;
      least = std::min(least, covering.berths[index].weight);
    }
    const double divisor = safe_divisor(sum, least);
    for (const int index : indices) covering.berths[index].weight /= divisor;
    weights.inverse_product *= divisor;
  }
}

CoveringBerths list_covering(const PlacementModel& model, Budget& budget) {
  const std::vector<int>& required = model.required_cells();
  budget.charge(128 * std::ssize(required));
  CoveringBerths covering;
  covering.over_cell.resize(required.size());
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    const auto index = static_cast<int>(covering.berths.size());
    model.for_each_cell_of(berth, [&](int cell) {
      if (!model.is_required(cell)) return;
      const auto place = std::ranges::lower_bound(required, cell) - required.begin();
      if (std::ssize(covering.berths) == index) {
        budget.charge(36);
        covering.berths.push_back({berth});
        covering.first_cell.push_back(static_cast<int>(place));
      }
      budget.charge(4);
      covering.over_cell[place].push_back(index);
      ++covering.entries;
    });
  }
  return covering;
}

// The required cells by connected component, and in reading order within each.
std::vector<int> order_cells(const CoveringBerths& covering) {
  // Disjoint sets, with path halving.
  std::vector<int> parents(covering.over_cell.size());
  std::iota(parents.begin(), parents.end(), 0);
  std::vector<int> order = parents;
  const auto root_of = [&](int cell) {
    while (parents[cell] != cell) cell = parents[cell] = parents[parents[cell]];
    return cell;
  };
  for (const int cell : order) {
    for (const int index : covering.over_cell[cell]) {
      const int root = root_of(covering.first_cell[index]);
      parents[root_of(cell)] = root;
    }
  }
  merge_sort(order, [&](int a, int b) { return root_of(a) < root_of(b); });
  return order;
}

}  // namespace

BerthWeights::BerthWeights(const PlacementModel& model, Budget& budget)
    : free_weight(model.type_count(), 1) {
  CoveringBerths covering = list_covering(model, budget);
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    free_berths.push_back(model.berths_of(type));
  }
  for (const WeightedBerth& each : covering.berths) --free_berths[model.type_of(each.berth)];

  const std::int64_t rounds = std::clamp<std::int64_t>(
      kScalingSteps / (covering.entries + model.ships() + 1), 2, kMaxScalingRounds);
  for (int round = 0; round < rounds; ++round) {
    scale_types(model, covering, *this);
    scale_cells(covering, *this);
  }

  for (const int place : order_cells(covering)) {
    RequiredCell& added = required.emplace_back();
    added.cell = model.required_cells()[place];
    for (const int index : covering.over_cell[place]) {
      if (covering.first_cell[index] == place) added.berths.push_back(covering.berths[index]);
    }
  }
}

}  // namespace seabattle::smc
