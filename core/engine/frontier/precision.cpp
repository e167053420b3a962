#include "engine/frontier/precision.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace seabattle::frontier {
namespace {

// Covers the rounding of a logarithm and of a floating-point count.
constexpr double kMarginBits = 0.01;

// Of the product of C(berths, ships) over the types, one factor for each ship. With a `least` of 0
// for a factor's log2, this is the greatest such product for any part of the fleet.
double log2_of_binomials(const PlacementModel& model, double least) {
  if (model.any_number()) return model.berths();
  double bits = 0;
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    for (int ship = 0; ship < model.fleet()[type].ships; ++ship) {
      bits += std::max(std::log2((model.berths_of(type) - ship) / (ship + 1.0)), least);
    }
  }
  return bits;
}

}  // namespace

double bits_if_independent(const PlacementModel& model) {
  return log2_of_binomials(model, -std::numeric_limits<double>::infinity()) + kMarginBits;
}

bool may_overflow_double(const PlacementModel& model) {
  return log2_of_binomials(model, 0) + kMarginBits >= std::numeric_limits<double>::max_exponent;
}

double bits_of(double rough_count) { return std::log2(rough_count + 1) + kMarginBits; }

std::size_t number_bytes_for(double bits) {
  return bits < kDoubleAndWordBits ? sizeof(std::uint64_t)
                                   : digits_for(bits) * sizeof(std::uint32_t);
}

}  // namespace seabattle::frontier
