#include "base/big_count.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace seabattle {

BigCount::BigCount(std::uint64_t value) {
  for (; value != 0; value >>= 32) digits_.push_back(static_cast<std::uint32_t>(value));
}

BigCount::BigCount(std::span<const std::uint32_t> digits) : digits_(digits.begin(), digits.end()) {
  trim();
}

BigCount BigCount::floor(double number) {
  BigCount count;
  for (number = std::min(number, std::numeric_limits<double>::max()); number >= 1;) {
    const double higher = std::floor(number / 0x1p32);
    count.digits_.push_back(static_cast<std::uint32_t>(number - higher * 0x1p32));
    number = higher;
  }
  return count;
}

BigCount BigCount::unwrap(std::uint64_t low_bits, BigCount rough) {
  const std::uint64_t excess = rough.low_bits() - low_bits;
  if (excess >> 63 != 0 || rough < BigCount(excess)) return rough += BigCount(-excess);
  return rough -= BigCount(excess);
}

BigCount BigCount::binomial(int all, int chosen) {
  if (chosen < 0 || chosen > all) return {};
  BigCount ways(1);
  for (int i = 0; i < std::min(chosen, all - chosen); ++i) {
    ways = BigCount(all - i) * ways;
    ways.divide_by(i + 1);
  }
  return ways;
}

BigCount BigCount::random_below(const BigCount& bound, Random& random) {
  // Rejection sampling: a number with as many bits as the bound is accepted at least half the time.
  const int spare_bits = std::countl_zero(bound.digits_.back());
  std::vector<std::uint32_t> digits(bound.digits_.size());
  for (;;) {
    for (std::uint32_t& drawn : digits) drawn = static_cast<std::uint32_t>(random.next() >> 32);
    digits.back() >>= spare_bits;
    if (BigCount number(digits); number < bound) return number;
  }
}

std::uint64_t BigCount::low_bits() const { return digit(1) << 32 | digit(0); }

double BigCount::share_of(const BigCount& whole) const {
  // Use only the leading digits, as the numbers may be outside the range of double.
  const auto leading = [&](const BigCount& number) {
    double value = 0;
    for (std::size_t i = whole.digits_.size(), taken = 0; i > 0 && taken < 4; --i, ++taken) {
      value = value * 0x1p32 + static_cast<double>(number.digit(i - 1));
    }
    return value;
  };
  return whole.is_zero() ? 0 : leading(*this) / leading(whole);
}

std::string BigCount::to_string() const {
  constexpr std::uint32_t kBillion = 1'000'000'000;
  std::string text;
  BigCount rest = *this;
  while (rest.digits_.size() > 2) {
    text.insert(0, std::to_string(kBillion + rest.divide_by(kBillion)), 1);
  }
  return std::to_string(rest.low_bits()) + text;
}

BigCount& BigCount::operator+=(const BigCount& other) {
  digits_.resize(std::max(digits_.size(), other.digits_.size()));
  std::uint64_t carry = 0;
  for (std::size_t i = 0; i < digits_.size(); ++i, carry >>= 32) {
    carry += digits_[i] + other.digit(i);
    digits_[i] = static_cast<std::uint32_t>(carry);
  }
  if (carry != 0) digits_.push_back(1);
  return *this;
}

BigCount& BigCount::operator-=(const BigCount& other) {
  std::uint64_t borrow = 0;
  for (std::size_t i = 0; i < digits_.size(); ++i) {
    const std::uint64_t difference = digits_[i] - other.digit(i) - borrow;
    digits_[i] = static_cast<std::uint32_t>(difference);
    borrow = difference >> 63;
  }
  trim();
  return *this;
}

BigCount operator*(const BigCount& a, const BigCount& b) {
  BigCount product;
  product.digits_.resize(a.digits_.size() + b.digits_.size());
  for (std::size_t i = 0; i < a.digits_.size(); ++i) {
    std::uint64_t carry = 0;
    for (std::size_t j = 0; j <= b.digits_.size(); ++j, carry >>= 32) {
      carry += product.digits_[i + j] + a.digit(i) * b.digit(j);
      product.digits_[i + j] = static_cast<std::uint32_t>(carry);
    }
  }
  product.trim();
  return product;
}

std::strong_ordering operator<=>(const BigCount& a, const BigCount& b) {
  for (std::size_t i = std::max(a.digits_.size(), b.digits_.size()); i-- > 0;) {
    if (a.digit(i) != b.digit(i)) return a.digit(i) <=> b.digit(i);
  }
  return std::strong_ordering::equal;
}

std::uint32_t BigCount::divide_by(std::uint32_t divisor) {
  std::uint64_t remainder = 0;
  for (std::size_t i = digits_.size(); i-- > 0;) {
    const std::uint64_t dividend = remainder << 32 | digits_[i];
    digits_[i] = static_cast<std::uint32_t>(dividend / divisor);
    remainder = dividend % divisor;
  }
  trim();
  return static_cast<std::uint32_t>(remainder);
}

void BigCount::trim() {
  while (!digits_.empty() && digits_.back() == 0) digits_.pop_back();
}

}  // namespace seabattle
