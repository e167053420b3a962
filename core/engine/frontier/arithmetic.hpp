// The number types in which paths are counted. Each works on many rows in one call.
//
// The integers wrap around. Sums and products are correct modulo their range, so a result that fits
// in the range is exact even if intermediate values overflow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>

#include "base/big_count.hpp"
#include "engine/frontier/rows.hpp"
#include "engine/frontier/schedule.hpp"

namespace seabattle::frontier {

// A row is padded to whole vectors, and the arithmetic may touch one vector past its end.
inline constexpr std::size_t kVectorBytes = 16;

constexpr std::size_t row_bytes(int width, std::size_t number_bytes) {
  return (width * number_bytes + kVectorBytes - 1) / kVectorBytes * kVectorBytes;
}

template <class Value>
Value load(const void* from) {
  Value value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class Value>
void store(void* to, Value value) {
  std::memcpy(to, &value, sizeof value);
}

// Consecutive rows of an edge's source, and the rows of its target that the move takes them to.
struct RowRun {
  std::byte* source = nullptr;
  std::byte* target = nullptr;
  // Where paths are counted: the opposite sweep's copy of the rows that are added to.
  const std::byte* opposite = nullptr;
  int rows = 0;
};

class Arithmetic {
 public:
  Arithmetic() = default;
  Arithmetic(const Arithmetic&) = delete;
  Arithmetic& operator=(const Arithmetic&) = delete;
  Arithmetic(Arithmetic&&) = delete;
  Arithmetic& operator=(Arithmetic&&) = delete;
  virtual ~Arithmetic() = default;

  // The size of a number. Zero is all zero bytes.
  [[nodiscard]] virtual std::size_t bytes() const = 0;
  virtual void store_one(std::byte* number) const = 0;
  [[nodiscard]] virtual BigCount read(const std::byte* number) const = 0;

  // Adds the source's counts to the target's, or backward the target's to the source's. Unless
  // `paths` is null, also adds to it each of those terms times the opposite sweep's count.
  // `step` is an index into the steps of the layout that the arithmetic was made for.
  virtual void add(std::span<const RowRun> runs, int step, Direction direction,
                   std::byte* paths) = 0;
};

// The layout must outlive each of these.

// Doubles, whose products are the fastest. Exact for a result below 2^53, if no count is infinite.
std::unique_ptr<Arithmetic> floating_arithmetic(const RowLayout& layout);
// The same, for an opposite sweep in 32-bit integers.
std::unique_ptr<Arithmetic> floating_by_narrow_arithmetic(const RowLayout& layout);
// 64-bit integers.
std::unique_ptr<Arithmetic> word_arithmetic(const RowLayout& layout);
// 32-bit integers, which count no paths. Each sum is ORed into `sum_bits`: while its top bit is
// clear, none has wrapped.
std::unique_ptr<Arithmetic> narrow_arithmetic(const RowLayout& layout, std::uint32_t& sum_bits);
// Integers of several 32-bit digits.
std::unique_ptr<Arithmetic> big_arithmetic(const RowLayout& layout, std::size_t digits);

}  // namespace seabattle::frontier
