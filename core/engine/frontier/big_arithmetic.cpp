// Numbers of several 32-bit digits, the lowest first.
#include <vector>

#include "engine/frontier/arithmetic.hpp"

namespace seabattle::frontier {
namespace {

class BigArithmetic final : public Arithmetic {
 public:
  BigArithmetic(const RowLayout& layout, std::size_t digits)
      : layout_(layout), bytes_(digits * kDigitBytes) {}

  [[nodiscard]] std::size_t bytes() const override { return bytes_; }
  void store_one(std::byte* number) const override { store(number, Digit{1}); }
  [[nodiscard]] BigCount read(const std::byte* number) const override {
    std::vector<Digit> digits(bytes_ / kDigitBytes);
    std::memcpy(digits.data(), number, bytes_);
    return BigCount(digits);
  }

  void add(std::span<const RowRun> runs, int step, Direction direction, std::byte* paths) override {
    const RowStep& row_step = layout_.steps[step];
    const bool is_forward = direction == Direction::kForward;
    const std::size_t shift = row_step.shift * bytes_;
    const std::size_t stride = row_bytes(layout_.width, bytes_);
    for (const RowRun& run : runs) {
      for (std::size_t row = 0; row < run.rows * stride; row += stride) {
        std::byte* const source = run.source + row;
        std::byte* const target = run.target + row + shift;
        add_row(row_step.has_room, is_forward ? target : source, is_forward ? source : target,
                paths, paths == nullptr ? nullptr : run.opposite + row + (is_forward ? shift : 0));
      }
    }
  }

 private:
  using Digit = std::uint32_t;
  static constexpr std::size_t kDigitBytes = sizeof(Digit);

  void add_row(std::span<const char> has_room, std::byte* to, const std::byte* from,
               std::byte* paths, const std::byte* opposite) const {
    const std::size_t bytes = bytes_;
    for (std::size_t i = 0, at = 0; i < has_room.size(); ++i, at += bytes) {
      if (has_room[i] == 0) continue;
      add_number(to + at, from + at, bytes);
      if (paths != nullptr) add_product(paths, opposite + at, from + at, bytes);
    }
  }

  // Two digits at a time, which halves the chain of carries.
  static void add_number(std::byte* to, const std::byte* from, std::size_t bytes) {
    std::uint64_t carry = 0;
    std::size_t at = 0;
    for (; at + kDigitBytes < bytes; at += 2 * kDigitBytes) {
      const auto term = load<std::uint64_t>(from + at);
      const std::uint64_t sum = load<std::uint64_t>(to + at) + term;
      store(to + at, sum + carry);
      carry =
          static_cast<std::uint64_t>(sum < term) | static_cast<std::uint64_t>(sum + carry < sum);
    }
    if (at < bytes) {
      store(to + at, static_cast<Digit>(load<Digit>(to + at) + load<Digit>(from + at) + carry));
    }
  }

  static void add_product(std::byte* sum, const std::byte* a, const std::byte* b,
                          std::size_t bytes) {
    for (std::size_t place = 0; place < bytes; place += kDigitBytes) {
      const std::uint64_t factor = load<Digit>(a + place);
      if (factor == 0) continue;
      std::uint64_t carry = 0;
      for (std::size_t at = place; at < bytes; at += kDigitBytes, carry >>= 32) {
        carry += load<Digit>(sum + at) + load<Digit>(b + at - place) * factor;
        store(sum + at, static_cast<Digit>(carry));
      }
    }
  }

  const RowLayout& layout_;
  std::size_t bytes_;
};

}  // namespace

std::unique_ptr<Arithmetic> big_arithmetic(const RowLayout& layout, std::size_t digits) {
  return std::make_unique<BigArithmetic>(layout, digits);
}

}  // namespace seabattle::frontier
