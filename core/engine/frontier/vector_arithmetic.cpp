// Numbers that fit in a machine word, several to a vector instruction.
#include <bit>
#include <type_traits>
#include <vector>

#include "engine/frontier/arithmetic.hpp"

namespace seabattle::frontier {
namespace {

// A RowStep in counts. A shifted row is masked, to clear the counts that have no room.
struct VectorStep {
  int width = 0;
  int shift = 0;
  // In whole vectors.
  int length = 0;
  std::vector<std::byte> mask;
};

// Stands for the opposite sweep's numbers where no paths are counted.
struct NoPaths {};

using NarrowPair [[gnu::vector_size(2 * sizeof(std::int32_t))]] = std::int32_t;

// Two numbers, converted if they are narrow. Those are below 2^31, and the signed conversion is a
// single instruction.
template <class Vector, class Stored>
Vector load_as(const std::byte* from) {
  if constexpr (std::is_same_v<Stored, std::uint32_t>) {
    return __builtin_convertvector(load<NarrowPair>(from), Vector);
  } else {
    return load<Vector>(from);
  }
}

// The inner loop. `kLength` is step.length, or 0 if that is not known at compile time.
template <class Number, class Opposite, Direction kDirection, int kLength, bool kIsShifted>
[[gnu::noinline]] Number add_rows(std::span<const RowRun> runs, const VectorStep& step) {
  constexpr int kLanes = kVectorBytes / sizeof(Number);
  constexpr bool kIsForward = kDirection == Direction::kForward;
  using Vector [[gnu::vector_size(kVectorBytes)]] = Number;
  using Bits [[gnu::vector_size(kVectorBytes)]] = std::uint32_t;
  const int length = kLength != 0 ? kLength : step.length;
  const std::size_t shift = kIsShifted ? step.shift : 0;
  const std::size_t stride = row_bytes(step.width, sizeof(Number));
  const std::size_t opposite_stride = row_bytes(step.width, sizeof(Opposite));
  const std::byte* const mask = step.mask.data();

  Vector result{};
  for (const RowRun& run : runs) {
    const std::byte* from = kIsForward ? run.source : run.target + shift * sizeof(Number);
    std::byte* to = kIsForward ? run.target + shift * sizeof(Number) : run.source;
    const std::byte* const opposite_rows = run.opposite;
    std::size_t opposite = kIsForward ? shift * sizeof(Opposite) : 0;
    for (int row = run.rows; row > 0;
         --row, from += stride, to += stride, opposite += opposite_stride) {
      // Each row has its own sum, so that one row's additions do not wait for another's.
      Vector products{};
      for (int i = 0; i < length; i += kLanes) {
        auto bits = load<Bits>(from + i * sizeof(Number));
        if (kIsShifted) bits &= load<Bits>(mask + i * sizeof(Number));
        const auto terms = std::bit_cast<Vector>(bits);
        const Vector sums = load<Vector>(to + i * sizeof(Number)) + terms;
        store(to + i * sizeof(Number), sums);
        if constexpr (!std::is_same_v<Opposite, NoPaths>) {
          products +=
              terms * load_as<Vector, Opposite>(opposite_rows + opposite + i * sizeof(Opposite));
        } else if constexpr (std::is_same_v<Number, std::uint32_t>) {
          result |= sums;
        }
      }
      if constexpr (!std::is_same_v<Opposite, NoPaths>) result += products;
    }
  }
  if constexpr (kLanes == 4) {
    return result[0] | result[1] | result[2] | result[3];
  } else {
    return result[0] + result[1];
  }
}

// Loops of a known length unroll. The classic fleets have rows of 4 × 5 counts.
template <class Number, class Opposite, Direction kDirection>
Number add_rows(std::span<const RowRun> runs, const VectorStep& step) {
  if (step.shift == 0) {
    return step.length == 20 ? add_rows<Number, Opposite, kDirection, 20, false>(runs, step)
                             : add_rows<Number, Opposite, kDirection, 0, false>(runs, step);
  }
  if (step.length == 20) return add_rows<Number, Opposite, kDirection, 20, true>(runs, step);
  if (step.length == 16) return add_rows<Number, Opposite, kDirection, 16, true>(runs, step);
  return add_rows<Number, Opposite, kDirection, 0, true>(runs, step);
}

// Returns the paths. With NoPaths, 32-bit numbers return the OR of all sums instead.
template <class Number, class Opposite>
Number add_rows(std::span<const RowRun> runs, const VectorStep& step, Direction direction) {
  return direction == Direction::kForward
             ? add_rows<Number, Opposite, Direction::kForward>(runs, step)
             : add_rows<Number, Opposite, Direction::kBackward>(runs, step);
}

template <class Number>
class VectorArithmetic : public Arithmetic {
 public:
  explicit VectorArithmetic(const RowLayout& layout) {
    for (const RowStep& step : layout.steps) {
      std::vector<std::byte> mask(
          row_bytes(static_cast<int>(step.has_room.size()), sizeof(Number)));
      for (std::size_t at = 0; at < step.has_room.size() * sizeof(Number); ++at) {
        if (step.has_room[at / sizeof(Number)] != 0) mask[at] = ~std::byte{0};
      }
      const int length = static_cast<int>(mask.size() / sizeof(Number));
      steps_.push_back({layout.width, step.shift, length, std::move(mask)});
    }
  }

  [[nodiscard]] std::size_t bytes() const final { return sizeof(Number); }
  void store_one(std::byte* number) const final { store(number, Number{1}); }
  [[nodiscard]] BigCount read(const std::byte* number) const final {
    if constexpr (std::is_integral_v<Number>) {
      return BigCount(load<Number>(number));
    } else {
      return BigCount::floor(load<Number>(number));
    }
  }

 protected:
  [[nodiscard]] const VectorStep& step_at(int step) const { return steps_[step]; }

 private:
  std::vector<VectorStep> steps_;
};

template <class Number, class Opposite = Number>
class WideArithmetic final : public VectorArithmetic<Number> {
 public:
  using VectorArithmetic<Number>::VectorArithmetic;

  void add(std::span<const RowRun> runs, int step, Direction direction, std::byte* paths) override {
    if (paths == nullptr) {
      add_rows<Number, NoPaths>(runs, this->step_at(step), direction);
    } else {
      store(paths,
            load<Number>(paths) + add_rows<Number, Opposite>(runs, this->step_at(step), direction));
    }
  }
};

class NarrowArithmetic final : public VectorArithmetic<std::uint32_t> {
 public:
  NarrowArithmetic(const RowLayout& layout, std::uint32_t& sum_bits)
      : VectorArithmetic(layout), sum_bits_(sum_bits) {}

  void add(std::span<const RowRun> runs, int step, Direction direction,
           std::byte* /*paths*/) override {
    sum_bits_ |= add_rows<std::uint32_t, NoPaths>(runs, step_at(step), direction);
  }

 private:
  std::uint32_t& sum_bits_;
};

}  // namespace

std::unique_ptr<Arithmetic> floating_arithmetic(const RowLayout& layout) {
  return std::make_unique<WideArithmetic<double>>(layout);
}

std::unique_ptr<Arithmetic> floating_by_narrow_arithmetic(const RowLayout& layout) {
  return std::make_unique<WideArithmetic<double, std::uint32_t>>(layout);
}

std::unique_ptr<Arithmetic> word_arithmetic(const RowLayout& layout) {
  return std::make_unique<WideArithmetic<std::uint64_t>>(layout);
}

std::unique_ptr<Arithmetic> narrow_arithmetic(const RowLayout& layout, std::uint32_t& sum_bits) {
  return std::make_unique<NarrowArithmetic>(layout, sum_bits);
}

}  // namespace seabattle::frontier
