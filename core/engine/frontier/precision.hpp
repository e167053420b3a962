// Which numbers a count of some length needs.
#pragma once

#include <cstddef>

#include "engine/placement_model.hpp"

namespace seabattle::frontier {

// Up to here a double is exact, and so is a word.
inline constexpr int kDoubleBits = 53;
inline constexpr int kWordBits = 64;
// Up to here a double and a wrapped word together give the exact count. A sum of n positive doubles
// has a relative error of at most n / 2^53. The budget allows 2^26 edges, so n is below 2^31 even
// for a berth's uses, and the error is below 2^63.
inline constexpr int kDoubleAndWordBits = 85;

// An upper bound on log2 of the count, which ignores conflicts between ships.
double bits_if_independent(const PlacementModel& model);
// On a tight board a part of the fleet has far more placements than the whole. If such a count
// became infinite, its product with zero would not be a number, so heat maps must avoid doubles.
bool may_overflow_double(const PlacementModel& model);
// An upper bound on log2 of a count, from its floating-point value.
double bits_of(double rough_count);

// For big_arithmetic.
inline std::size_t digits_for(double bits) { return static_cast<std::size_t>(bits / 32) + 1; }
// The size of the longest numbers that a count or a heat map sweeps.
std::size_t number_bytes_for(double bits);

}  // namespace seabattle::frontier
