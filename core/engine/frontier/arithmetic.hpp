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

// A row of an edge's source, and the row of its target that the move takes it to.
struct RowPair {
  std::byte* source = nullptr;
  std::byte* target = nullptr;
  // The same row of the source's ways to arrive, where a backward sweep has those.
  const std::byte* arrive = nullptr;
};

// `step` is an index into the steps of the layout that the arithmetic was made for.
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

  // target += source
  virtual void push(std::span<const RowPair> pairs, int step) = 0;
  // source += target, and, unless `paths` is null, *paths += arrive · target
  virtual void pull(std::span<const RowPair> pairs, int step, std::byte* paths) = 0;
};

// The layout must outlive each of these.

// Doubles, whose products are the fastest. Exact for a result below 2^53.
std::unique_ptr<Arithmetic> floating_arithmetic(const RowLayout& layout);
// 64-bit integers.
std::unique_ptr<Arithmetic> word_arithmetic(const RowLayout& layout);
// 32-bit integers. Each sum is ORed into `sum_bits`: while its top bit is clear, none has wrapped.
std::unique_ptr<Arithmetic> narrow_arithmetic(const RowLayout& layout, std::uint32_t& sum_bits);
// Integers of several 32-bit digits.
std::unique_ptr<Arithmetic> big_arithmetic(const RowLayout& layout, std::size_t digits);

}  // namespace seabattle::frontier
