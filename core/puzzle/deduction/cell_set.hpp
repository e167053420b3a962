#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "grid/puzzle.hpp"

namespace seabattle::puzzle {

// Cells of the largest puzzle as one bitboard. Each row has a spare bit, so a shift by one step
// never moves a cell to the other side. A shift may leave cells that are off the board.
class CellSet {
 public:
  CellSet() = default;
  explicit CellSet(Cell cell) { insert(cell); }

  void insert(Cell cell) { words_[bit_of(cell) / 64] |= std::uint64_t{1} << bit_of(cell) % 64; }
  // The cell may be one step off the board.
  [[nodiscard]] bool contains(Cell cell) const {
    const int bit = bit_of(cell);
    return bit >= 0 && (words_[bit / 64] >> bit % 64 & 1) != 0;
  }

  [[nodiscard]] bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }
  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
  }
  // In reading order. The set must not be empty.
  [[nodiscard]] Cell first() const {
    int i = 0;
    while (words_[i] == 0) ++i;
    return cell_of(i, words_[i]);
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (int i = 0; i < kWords; ++i) {
      for (std::uint64_t word = words_[i]; word != 0; word &= word - 1) visit(cell_of(i, word));
    }
  }
  [[nodiscard]] std::vector<Cell> cells() const {
    std::vector<Cell> list;
    for_each([&](Cell cell) { list.push_back(cell); });
    return list;
  }

  // Each cell moved by a step to a side or a corner.
  [[nodiscard]] CellSet shifted(Cell step) const {
    const int bits = bit_of(step);
    CellSet moved;
    for (int i = 0; i < kWords; ++i) {
      if (bits > 0) {
        moved.words_[i] = words_[i] << bits | (i > 0 ? words_[i - 1] >> (64 - bits) : 0);
      } else {
        moved.words_[i] = words_[i] >> -bits | (i + 1 < kWords ? words_[i + 1] << (64 + bits) : 0);
      }
    }
    return moved;
  }
  // The cells one step before and one step after each cell.
  [[nodiscard]] CellSet beside(Cell step) const { return shifted(step) | shifted(Cell{} - step); }
  [[nodiscard]] CellSet sides() const { return beside({0, 1}) | beside({1, 0}); }
  [[nodiscard]] CellSet corners() const { return beside({0, 1}).beside({1, 0}); }
  // The cells that touch these.
  [[nodiscard]] CellSet border() const { return (sides() | corners()) - *this; }

  CellSet& operator|=(const CellSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  CellSet& operator&=(const CellSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  CellSet& operator-=(const CellSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
  friend CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
  friend CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }
  friend bool operator==(const CellSet&, const CellSet&) = default;

 private:
  static constexpr int kStride = kMaxPuzzleSide + 1;
  // With room for a row below the board.
  static constexpr int kWords = kStride * kStride / 64 + 1;

  static int bit_of(Cell cell) { return cell.row * kStride + cell.column; }
  static Cell cell_of(int word_index, std::uint64_t word) {
    const int bit = word_index * 64 + std::countr_zero(word);
    return {bit / kStride, bit % kStride};
  }

  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace seabattle::puzzle
