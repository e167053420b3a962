#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/budget.hpp"

namespace seabattle::few_ships {

using Word = std::uint64_t;
using Bits = std::span<Word>;
using ConstBits = std::span<const Word>;

constexpr int words_for(int bits) { return (bits + 63) / 64; }

inline bool has_bit(ConstBits set, int bit) { return (set[bit / 64] >> bit % 64 & 1U) != 0; }

// Sets the first `bits` bits, which must reach into the last word.
inline void fill_bits(Bits set, int bits) {
  std::ranges::fill(set, ~Word{0});
  if (bits % 64 != 0) set.back() >>= 64 - bits % 64;
}

inline std::int64_t count_bits(ConstBits set) {
  std::int64_t count = 0;
  for (const Word word : set) count += std::popcount(word);
  return count;
}

template <class Visit>
void for_each_bit(Word word, int first, Visit visit) {
  for (; word != 0; word &= word - 1) visit(first + std::countr_zero(word));
}

template <class Visit>
void for_each_bit(ConstBits set, Visit visit) {
  for (int word = 0; word < std::ssize(set); ++word) for_each_bit(set[word], word * 64, visit);
}

// A list of bit sets. Each stores only its non-zero words, as a ship's conflicts are all nearby.
class SparseSets {
 public:
  struct Piece {
    Word bits = 0;
    int word = 0;
  };

  // For sets of numbers below `universe`.
  explicit SparseSets(int universe) : scratch_(words_for(universe)) {}

  // These add to the set being made, and close() starts the next.
  void add(Piece piece) {
    if (scratch_[piece.word] == 0) touched_.push_back(piece.word);
    scratch_[piece.word] |= piece.bits;
  }
  void add(int bit) { add({Word{1} << bit % 64, bit / 64}); }
  void close(Budget& budget) {
    budget.charge(4 + 24 * std::ssize(touched_));
    for (const int word : touched_) pieces_.push_back({std::exchange(scratch_[word], 0), word});
    touched_.clear();
    starts_.push_back(static_cast<int>(pieces_.size()));
  }

  [[nodiscard]] std::span<const Piece> operator[](int set) const {
    return {pieces_.data() + starts_[set], pieces_.data() + starts_[set + 1]};
  }

  template <class Visit>
  void for_each_in(int set, Visit visit) const {
    for (const Piece& piece : (*this)[set]) for_each_bit(piece.bits, piece.word * 64, visit);
  }

  [[nodiscard]] int count_common(int set, ConstBits other) const {
    int count = 0;
    for (const Piece& piece : (*this)[set]) count += std::popcount(other[piece.word] & piece.bits);
    return count;
  }

  void remove_from(int set, Bits other) const {
    for (const Piece& piece : (*this)[set]) other[piece.word] &= ~piece.bits;
  }

 private:
  std::vector<Piece> pieces_;
  std::vector<int> starts_{0};
  std::vector<Word> scratch_;
  std::vector<int> touched_;
};

}  // namespace seabattle::few_ships
