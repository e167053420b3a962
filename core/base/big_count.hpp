#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/random.hpp"

namespace seabattle {

// A non-negative integer of any size, with the few operations that counting needs.
class BigCount {
 public:
  BigCount() = default;
  explicit BigCount(std::uint64_t value);
  // Digits of base 2^32, the lowest first.
  explicit BigCount(std::span<const std::uint32_t> digits);

  // Rounds down, and reads infinity as the greatest double.
  static BigCount floor(double number);
  // The count nearest to `rough` that is `low_bits` modulo 2^64.
  static BigCount unwrap(std::uint64_t low_bits, BigCount rough);
  // The ways to choose `chosen` of `all`, or zero if there are none.
  static BigCount binomial(int all, int chosen);
  // Uniform from 0 to `bound` - 1. `bound` must not be zero.
  static BigCount random_below(const BigCount& bound, Random& random);

  [[nodiscard]] bool is_zero() const { return digits_.empty(); }
  // The memory of its digits.
  [[nodiscard]] std::int64_t bytes() const { return std::int64_t{4} * std::ssize(digits_); }
  // Modulo 2^64.
  [[nodiscard]] std::uint64_t low_bits() const;
  // This number divided by `whole`, approximately.
  [[nodiscard]] double share_of(const BigCount& whole) const;
  [[nodiscard]] std::string to_string() const;

  BigCount& operator+=(const BigCount& other);
  // `other` must not be greater.
  BigCount& operator-=(const BigCount& other);

  friend BigCount operator*(const BigCount& a, const BigCount& b);
  friend bool operator==(const BigCount&, const BigCount&) = default;
  friend std::strong_ordering operator<=>(const BigCount& a, const BigCount& b);

 private:
  [[nodiscard]] std::uint64_t digit(std::size_t i) const {
    return i < digits_.size() ? digits_[i] : 0;
  }
  // Returns the remainder.
  std::uint32_t divide_by(std::uint32_t divisor);
  void trim();

  std::vector<std::uint32_t> digits_;
};

}  // namespace seabattle
