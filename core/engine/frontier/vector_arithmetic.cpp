// Numbers that fit in a machine word, several to a vector instruction.
#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <type_traits>
#include <vector>

#include "engine/frontier/arithmetic.hpp"

namespace seabattle::frontier {
namespace {

// Rounds down, and reads infinity as the greatest double.
BigCount floor_to_count(double number) {
  std::vector<std::uint32_t> digits;
  for (number = std::min(number, std::numeric_limits<double>::max()); number >= 1;) {
    const double higher = std::floor(number / 0x1p32);
    digits.push_back(static_cast<std::uint32_t>(number - higher * 0x1p32));
    number = higher;
  }
  return BigCount(digits);
}

enum class Operation : std::uint8_t { kPush, kPull, kPullWithPaths };

template <class Number>
class VectorArithmetic final : public Arithmetic {
 public:
  explicit VectorArithmetic(const RowLayout& layout, std::uint32_t* sum_bits = nullptr)
      : sum_bits_(sum_bits) {
    for (const RowStep& step : layout.steps) {
      const int length = static_cast<int>(step.has_room.size());
      VectorStep& made = steps_.emplace_back();
      made.shift = step.shift * kBytes;
      made.bytes = row_bytes(length, kBytes);
      if (step.shift == 0) continue;
      made.mask.resize(made.bytes);
      for (std::size_t at = 0; at < length * kBytes; ++at) {
        if (step.has_room[at / kBytes] != 0) made.mask[at] = ~std::byte{0};
      }
    }
  }

  [[nodiscard]] std::size_t bytes() const override { return kBytes; }
  void store_one(std::byte* number) const override { store(number, Number{1}); }
  [[nodiscard]] BigCount read(const std::byte* number) const override {
    if constexpr (std::is_integral_v<Number>) {
      return BigCount(load<Number>(number));
    } else {
      return floor_to_count(load<Number>(number));
    }
  }

  void push(std::span<const RowPair> pairs, int step) override {
    dispatch<Operation::kPush>(pairs, steps_[step]);
  }

  void pull(std::span<const RowPair> pairs, int step, std::byte* paths) override {
    if (paths == nullptr) {
      dispatch<Operation::kPull>(pairs, steps_[step]);
    } else {
      const Number more = dispatch<Operation::kPullWithPaths>(pairs, steps_[step]);
      store<Number>(paths, load<Number>(paths) + more);
    }
  }

 private:
  static constexpr std::size_t kBytes = sizeof(Number);
  static constexpr bool kIsNarrow = kBytes == sizeof(std::uint32_t);
  using Vector [[gnu::vector_size(kVectorBytes)]] = Number;
  using Bits [[gnu::vector_size(kVectorBytes)]] = std::uint32_t;

  // A RowStep in bytes. A shifted row is masked, to clear the counts that have no room.
  struct VectorStep {
    std::size_t shift = 0;
    std::size_t bytes = 0;
    std::vector<std::byte> mask;
  };

  // Loops of a known length unroll. The classic fleets have rows of 4 × 5 counts.
  template <Operation kOperation>
  Number dispatch(std::span<const RowPair> pairs, const VectorStep& step) {
    constexpr std::size_t kWhole = 20 * kBytes;
    constexpr std::size_t kShorter = 16 * kBytes;
    if (step.shift == 0) {
      return step.bytes == kWhole ? add_rows<kOperation, kWhole, false>(pairs, step)
                                  : add_rows<kOperation, 0, false>(pairs, step);
    }
    if (step.bytes == kWhole) return add_rows<kOperation, kWhole, true>(pairs, step);
    if (step.bytes == kShorter) return add_rows<kOperation, kShorter, true>(pairs, step);
    return add_rows<kOperation, 0, true>(pairs, step);
  }

  // Returns the paths, if the operation counts them. `kLength` is step.bytes, or 0 if not known.
  template <Operation kOperation, std::size_t kLength, bool kIsShifted>
  [[gnu::noinline]] Number add_rows(std::span<const RowPair> pairs, const VectorStep& step) {
    const std::size_t length = kLength != 0 ? kLength : step.bytes;
    const std::size_t shift = kIsShifted ? step.shift : 0;
    const std::byte* const mask = step.mask.data();
    Vector paths{};
    Bits sum_bits{};
    for (const RowPair pair : pairs) {
      const std::byte* const from =
          kOperation == Operation::kPush ? pair.source : pair.target + shift;
      std::byte* const to = kOperation == Operation::kPush ? pair.target + shift : pair.source;
      // Each row has its own sum, so that one row's additions do not wait for another's.
      Vector products{};
      for (std::size_t at = 0; at < length; at += kVectorBytes) {
        auto bits = load<Bits>(from + at);
        if (kIsShifted) bits &= load<Bits>(mask + at);
        const auto ways = std::bit_cast<Vector>(bits);
        const Vector sum = load<Vector>(to + at) + ways;
        store(to + at, sum);
        if (kIsNarrow) sum_bits |= std::bit_cast<Bits>(sum);
        if (kOperation == Operation::kPullWithPaths)
          products += ways * load<Vector>(pair.arrive + at);
      }
      if (kOperation == Operation::kPullWithPaths) paths += products;
    }
    if (kIsNarrow) *sum_bits_ |= sum_bits[0] | sum_bits[1] | sum_bits[2] | sum_bits[3];
    Number total = 0;
    for (std::size_t lane = 0; lane < kVectorBytes / kBytes; ++lane) total += paths[lane];
    return total;
  }

  std::uint32_t* sum_bits_;
  std::vector<VectorStep> steps_;
};

}  // namespace

std::unique_ptr<Arithmetic> floating_arithmetic(const RowLayout& layout) {
  return std::make_unique<VectorArithmetic<double>>(layout);
}

std::unique_ptr<Arithmetic> word_arithmetic(const RowLayout& layout) {
  return std::make_unique<VectorArithmetic<std::uint64_t>>(layout);
}

std::unique_ptr<Arithmetic> narrow_arithmetic(const RowLayout& layout, std::uint32_t& sum_bits) {
  return std::make_unique<VectorArithmetic<std::uint32_t>>(layout, &sum_bits);
}

}  // namespace seabattle::frontier
