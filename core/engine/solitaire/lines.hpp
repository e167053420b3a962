// A word for each line of a board, with operations that work on all the lines at once.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>
#include <utility>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace seabattle::solitaire_search {

// A word holds a line's cells as bits, or a number. There are as many lines as a word has bits, so
// that a board can be transposed.
template <class Word>
class Lines {
 public:
  static constexpr int kCount = std::numeric_limits<Word>::digits;

  Lines() = default;
  // The same word in every line.
  explicit Lines(unsigned word) {
    for (Vector& part : parts_) part = Vector{} + static_cast<Word>(word);
  }

  unsigned operator[](unsigned line) const { return parts_[line / kLanes][line % kLanes]; }
  void set(unsigned line, unsigned word) {
    parts_[line / kLanes][line % kLanes] = static_cast<Word>(word);
  }

  Lines operator~() const {
    return make([&](int i) { return ~parts_[i]; });
  }
  Lines operator&(const Lines& b) const {
    return make([&](int i) { return parts_[i] & b.parts_[i]; });
  }
  Lines operator|(const Lines& b) const {
    return make([&](int i) { return parts_[i] | b.parts_[i]; });
  }
  Lines operator^(const Lines& b) const {
    return make([&](int i) { return parts_[i] ^ b.parts_[i]; });
  }
  Lines operator+(const Lines& b) const {
    return make([&](int i) { return parts_[i] + b.parts_[i]; });
  }
  Lines operator-(const Lines& b) const {
    return make([&](int i) { return parts_[i] - b.parts_[i]; });
  }
  Lines operator<<(int bits) const {
    return make([&](int i) { return parts_[i] << bits; });
  }
  Lines operator>>(int bits) const {
    return make([&](int i) { return parts_[i] >> bits; });
  }
  Lines& operator&=(const Lines& b) { return *this = *this & b; }
  Lines& operator|=(const Lines& b) { return *this = *this | b; }

  // All ones in the lines where the comparison holds. Numbers are signed.
  [[nodiscard]] Lines equals(const Lines& b) const {
    return make([&](int i) { return Vector(parts_[i] == b.parts_[i]); });
  }
  [[nodiscard]] Lines exceeds(const Lines& b) const {
    return make([&](int i) { return Vector(Signed(parts_[i]) > Signed(b.parts_[i])); });
  }

  [[nodiscard]] bool any() const {
    Vector all{};
    for (const Vector& part : parts_) all |= part;
    return (Halves(all)[0] | Halves(all)[1]) != 0;
  }

  // The number of bits in each line.
  [[nodiscard]] Lines counts() const {
#ifdef __wasm_simd128__
    return make([&](int i) {
      const v128_t pairs = wasm_u16x8_extadd_pairwise_u8x16(wasm_i8x16_popcnt(v128_t(parts_[i])));
      return Vector(kCount == 16 ? pairs : wasm_u32x4_extadd_pairwise_u16x8(pairs));
    });
#else
    Lines sums = *this - (*this >> 1 & Lines(0x55555555));
    sums = (sums & Lines(0x33333333)) + (sums >> 2 & Lines(0x33333333));
    sums = (sums + (sums >> 4)) & Lines(0x0F0F0F0F);
    for (int bits = 8; bits < kCount; bits *= 2) sums = sums + (sums >> bits);
    return sums & Lines(0xFF);
#endif
  }

  // From all ones in some lines, the bits with their numbers in every line. That is the transpose.
  [[nodiscard]] Lines crossing() const {
    Vector all{};
    for (int i = 0; i < kParts; ++i) all |= parts_[i] & powers(i * kLanes, kEachLane);
    if constexpr (kLanes == 8) all |= exchange<4>(all, kEachLane);
    all |= exchange<2>(all, kEachLane);
    all |= exchange<1>(all, kEachLane);
    return make([&](int) { return all; });
  }

  // The number of bits in all the lines.
  [[nodiscard]] int total() const {
    int sum = 0;
    for (const Vector& part : parts_) {
      sum += std::popcount(Halves(part)[0]) + std::popcount(Halves(part)[1]);
    }
    return sum;
  }

  // Calls `visit(line, bit)` for each bit, in order.
  template <class Visit>
  [[gnu::always_inline]] void for_each(Visit visit) const {
    const auto words = std::bit_cast<std::array<std::uint64_t, 2 * kParts>>(parts_);
    for (unsigned i = 0; i < words.size(); ++i) {
      for (std::uint64_t bits = words[i]; bits != 0; bits &= bits - 1) {
        const unsigned index = 64 * i + std::countr_zero(bits);
        visit(static_cast<int>(index / kCount), static_cast<int>(index % kCount));
      }
    }
  }

  // Each line gets the word of the line before it, or after it.
  [[nodiscard]] Lines previous() const {
    return make([&](int i) {
      return window<kLanes - 1>(i > 0 ? parts_[i - 1] : Vector{}, parts_[i], kEachLane);
    });
  }
  [[nodiscard]] Lines next() const {
    return make([&](int i) {
      return window<1>(parts_[i], i + 1 < kParts ? parts_[i + 1] : Vector{}, kEachLane);
    });
  }

  // Swaps the two off-diagonal quarters of the square, then those of each quarter, and so on.
  template <int kBlock = kCount / 2>
  [[nodiscard, gnu::always_inline]] Lines transposed() const {
    const Lines low(std::numeric_limits<Word>::max() / ((1U << kBlock) + 1));
    const Lines is_first = (indices() & Lines(kBlock)).equals(Lines(0));
    const Lines moved = (*this >> kBlock ^ partners<kBlock>()) & low & is_first;
    const Lines swapped = *this ^ moved << kBlock ^ moved.template partners<kBlock>();
    if constexpr (kBlock == 1) {
      return swapped;
    } else {
      return swapped.template transposed<kBlock / 2>();
    }
  }

  // All ones in the lines from `first` up to `end`, either of which may be one off the board.
  static Lines range(int first, int end) { return before(end) & ~before(first); }

 private:
  static constexpr int kBytes = 16;
  static constexpr int kLanes = kBytes / sizeof(Word);
  static constexpr int kParts = kCount / kLanes;
  static constexpr auto kEachLane = std::make_integer_sequence<int, kLanes>{};
  using Vector [[gnu::vector_size(kBytes)]] = Word;
  using Signed [[gnu::vector_size(kBytes)]] = std::make_signed_t<Word>;
  using Halves [[gnu::vector_size(kBytes)]] = std::uint64_t;

  template <class Part>
  [[gnu::always_inline]] static Lines make(Part part) {
    Lines result;
#pragma GCC unroll 8
    for (int i = 0; i < kParts; ++i) result.parts_[i] = part(i);
    return result;
  }

  // Picks lanes of `a` followed by `b`.
  template <int... kIndex>
  static Vector shuffle(Vector a, Vector b) {
#ifdef __clang__
    return __builtin_shufflevector(a, b, kIndex...);
#else
    return __builtin_shuffle(a, b, Vector{kIndex...});
#endif
  }
  template <int kFirst, int... kLane>
  static Vector window(Vector a, Vector b, std::integer_sequence<int, kLane...>) {
    return shuffle<(kFirst + kLane)...>(a, b);
  }
  template <int kMask, int... kLane>
  static Vector exchange(Vector a, std::integer_sequence<int, kLane...>) {
    return shuffle<(kLane ^ kMask)...>(a, a);
  }
  template <int... kLane>
  static Vector ascending(int first, std::integer_sequence<int, kLane...>) {
    return Vector{static_cast<Word>(first + kLane)...};
  }

  template <int... kLane>
  static Vector powers(int first, std::integer_sequence<int, kLane...>) {
    return Vector{static_cast<Word>(1U << (first + kLane))...};
  }

  static Lines before(int end) {
    static constexpr auto kOnesThenZeros = [] {
      std::array<Word, 2 * kCount + 2> words{};
      for (int i = 0; i <= kCount; ++i) words[i] = std::numeric_limits<Word>::max();
      return words;
    }();
    Lines result;
    std::memcpy(result.parts_, &kOnesThenZeros[kCount + 1 - end], sizeof(Lines));
    return result;
  }

  static Lines indices() {
    return make([](int i) { return ascending(i * kLanes, kEachLane); });
  }

  // Line number i gets the word of line i ^ kMask.
  template <int kMask>
  [[nodiscard]] Lines partners() const {
    return make(
        [&](int i) { return exchange<kMask % kLanes>(parts_[i ^ kMask / kLanes], kEachLane); });
  }

  Vector parts_[kParts];
};

}  // namespace seabattle::solitaire_search
