// What to branch on: a short list of berths, of which every solution uses at least one.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "engine/solitaire/node.hpp"

namespace seabattle::solitaire_search {

// A list with no allocation, as the search fills one at every node.
class Choices {
 public:
  [[nodiscard]] int size() const { return size_; }
  Berth operator[](int index) const { return berths_[index]; }

  void clear() { size_ = 0; }
  void add(Berth berth) { berths_[size_++] = berth; }

 private:
  int size_ = 0;
  std::array<Berth, 2 * kMaxPuzzleSide * kMaxPuzzleSide> berths_;
};

// Once the top rows need more cells than the shorter ships have, a longest ship must start there.
template <class Word>
void choose_by_length(const Node<Word>& node, Choices& choices) {
  using Bits = Lines<Word>;
  const int length = node.ships.longest;
  int rows = 0;
  for (int shorter = node.ships.cells - length * node.ships.of_length[length]; shorter >= 0;
       ++rows) {
    shorter -= static_cast<int>(node.board[kRows].left[rows]);
  }
  const Bits across = node.berths[length][kRows] & Bits::range(0, rows);
  const Bits down = node.berths[length][kColumns] & Bits((1U << rows) - 1);
  choices.clear();
  across.for_each([&](int row, int start) { choices.add(Berth::of(length, kRows, row, start)); });
  down.for_each(
      [&](int column, int start) { choices.add(Berth::of(length, kColumns, column, start)); });
}

// Calls `visit(length, axis, line, starts)` with the berths that cover the cell, as bits.
template <class Word, class Visit>
void for_berths_over(const Node<Word>& node, Cell cell, Visit visit) {
  for (int length = node.ships.longest; length > 0; --length) {
    if (node.ships.of_length[length] == 0) continue;
    const auto reaching = [&](int last) {
      return (2U << last) - (1U << std::max(0, last + 1 - length));
    };
    const auto& [across, down] = node.berths[length];
    visit(length, kRows, cell.row, across[cell.row] & reaching(cell.column));
    visit(length, kColumns, cell.column, down[cell.column] & reaching(cell.row));
  }
}

// Replaces the choices with the berths over one required cell, if some cell has fewer.
template <class Word>
void narrow_by_cell(const Node<Word>& node, Choices& choices) {
  std::optional<Cell> tightest;
  int fewest = choices.size();
  node.board[kRows].required.for_each([&](int row, int column) {
    if (fewest <= 1) return;
    int berths = 0;
    for_berths_over(node, {row, column},
                    [&](int, int, int, unsigned starts) { berths += std::popcount(starts); });
    if (berths >= fewest) return;
    fewest = berths;
    tightest = Cell{row, column};
  });
  if (!tightest) return;
  choices.clear();
  for_berths_over(node, *tightest, [&](int length, int axis, int line, unsigned starts) {
    for (; starts != 0; starts &= starts - 1) {
      choices.add(Berth::of(length, axis, line, std::countr_zero(starts)));
    }
  });
}

}  // namespace seabattle::solitaire_search
