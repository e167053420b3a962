// A guess at how likely each berth is, made by ignoring that ships exclude each other. It steers
// the sampling, so a poor guess widens the errors but adds no bias.
//
// A weight is a factor for the berth's type times a factor for each required cell that it covers.
// Sinkhorn's iteration scales these until the weights over each required cell add up to 1, and
// those of each type to its number of ships. Every placement has the same product of weights.
#pragma once

#include <vector>

#include "engine/estimate/wide_float.hpp"
#include "engine/placement_model.hpp"

namespace seabattle::smc {

struct WeightedBerth {
  BerthId berth{};
  double weight = 1;
};

struct RequiredCell {
  int cell = 0;
  // Those that cover it and no earlier required cell, in the order of their numbers.
  std::vector<WeightedBerth> berths;
};

struct BerthWeights {
  BerthWeights(const PlacementModel& model, Budget& budget);

  // Cells that berths link come together, so that a bad choice shows before many more are made.
  std::vector<RequiredCell> required;
  // For each type, the weight of a free berth, and their number.
  std::vector<double> free_weight;
  std::vector<int> free_berths;
  // One over a placement's product of weights.
  WideFloat inverse_product;
};

}  // namespace seabattle::smc
