// The number types in which paths are counted. Each works on a row of `count` numbers at once.
//
// The integers wrap around. Sums and products are correct modulo their range, so a result that fits
// in the range is exact even if intermediate values overflow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "base/big_count.hpp"

namespace seabattle::frontier {

// One machine word a number: std::uint64_t, or double for a rough size. `kLanes` fixes the length
// of a full row at compile time, unless it is 0.
template <class Number, int kLanes = 0>
struct WordArithmetic {
  using Digit = Number;
  static constexpr int kFixedLanes = kLanes;

  static constexpr std::size_t digits() { return 1; }

  static void add(Digit* __restrict to, const Digit* __restrict from, int count) {
    // Explicit vectors, as compilers do not vectorise so short a loop.
    int i = 0;
    for (; i + 1 < count; i += 2) {
      using Pair [[gnu::vector_size(2 * sizeof(Digit))]] = Digit;
      Pair sum;
      Pair term;
      std::memcpy(&sum, to + i, sizeof sum);
      std::memcpy(&term, from + i, sizeof term);
      sum += term;
      std::memcpy(to + i, &sum, sizeof sum);
    }
    if (i < count) to[i] += from[i];
  }

  static void add_products(Digit* sum, const Digit* a, const Digit* b, int count) {
    Digit products = 0;
    for (int i = 0; i < count; ++i) products += a[i] * b[i];
    *sum += products;
  }

  static BigCount read(const Digit* number) { return BigCount(*number); }
};

// Several 32-bit digits a number, the lowest first.
struct BigArithmetic {
  using Digit = std::uint32_t;
  static constexpr int kFixedLanes = 0;

  std::size_t length = 0;

  static BigArithmetic with_bits(double bits) { return {static_cast<std::size_t>(bits / 32) + 1}; }

  [[nodiscard]] std::size_t digits() const { return length; }

  void add(Digit* to, const Digit* from, int count) const {
    for (int i = 0; i < count; ++i, to += length, from += length) add_multiple(to, from, 1, length);
  }

  void add_products(Digit* sum, const Digit* a, const Digit* b, int count) const {
    for (int i = 0; i < count; ++i, a += length, b += length) {
      for (std::size_t place = 0; place < length; ++place) {
        if (a[place] != 0) add_multiple(sum + place, b, a[place], length - place);
      }
    }
  }

  [[nodiscard]] BigCount read(const Digit* number) const {
    return BigCount(std::span(number, length));
  }

 private:
  static void add_multiple(Digit* to, const Digit* from, std::uint64_t factor, std::size_t places) {
    std::uint64_t carry = 0;
    for (std::size_t place = 0; place < places; ++place, carry >>= 32) {
      carry += to[place] + from[place] * factor;
      to[place] = static_cast<Digit>(carry);
    }
  }
};

}  // namespace seabattle::frontier
