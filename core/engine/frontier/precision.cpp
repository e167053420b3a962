#include "engine/frontier/precision.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace seabattle::frontier {
namespace {

// Covers the rounding of a logarithm and of a floating-point count.
constexpr double kMarginBits = 0.01;

// In nanoseconds.
constexpr double kEdgeCost = 40;
constexpr double kKeyWordCost = 8;
constexpr double kRowCost = 10;
constexpr double kWordCost = 0.8;
constexpr double kBigNumberCost = 3.5;
constexpr double kDigitCost = 0.7;
constexpr double kDigitProductCost = 0.3;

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

double seconds_to_build(const GraphSize& size) {
  return static_cast<double>(size.edges) * (kEdgeCost + kKeyWordCost * (size.key_words - 1)) / 1e9;
}

double seconds_to_sweep(const GraphSize& size, const RowLayout& layout, std::size_t number_bytes,
                        bool with_products) {
  const double digits = static_cast<double>(number_bytes) / sizeof(std::uint32_t);
  const double big_cost =
      kBigNumberCost + digits * (kDigitCost + (with_products ? digits * kDigitProductCost : 0));
  const double word_cost = with_products ? 2 * kWordCost : kWordCost;
  const double count_cost = number_bytes <= sizeof(std::uint64_t) ? word_cost : big_cost;
  const double rows_added = static_cast<double>(size.edges) *
                            static_cast<double>(layout.total_rows) /
                            static_cast<double>(size.nodes);
  return rows_added * (kRowCost + layout.width * count_cost) / 1e9;
}

}  // namespace seabattle::frontier
