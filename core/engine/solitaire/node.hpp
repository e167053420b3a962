// A node of the search: the board, the ships still to place, and the berths left to them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/solitaire/board.hpp"
#include "grid/puzzle.hpp"

namespace seabattle::solitaire_search {

// The ships still to place.
struct Ships {
  std::array<std::uint8_t, kMaxPuzzleSide + 1> of_length{};
  std::uint8_t count = 0;
  std::uint8_t longest = 0;
  int cells = 0;

  void add(int length) {
    ++of_length[length];
    ++count;
    cells += length;
    longest = std::max(longest, static_cast<std::uint8_t>(length));
  }

  void remove(int length) {
    --of_length[length];
    --count;
    cells -= length;
    while (longest > 0 && of_length[longest] == 0) --longest;
  }
};

template <class Word>
struct Node {
  using Bits = Lines<Word>;

  Board<Word> board;
  Ships ships;
  // By length and axis, each berth's first cell. Lengths with no ship left hold stale values.
  std::array<std::array<Bits, 2>, kMaxPuzzleSide + 1> berths;

  // Rules out the berth.
  void strike(Berth berth) {
    berths[berth.length][berth.axis] &=
        ~(Bits::range(berth.line, berth.line + 1) & Bits(1U << berth.start));
  }

  // Keeps those of `wider`'s berths that agree with the board, which must be settled.
  void keep_berths(const Node& wider) {
    for (const int axis : {kRows, kColumns}) {
      const auto [open, required, left] = board[axis];
      Bits fitting = ~(required << 1);
      for (int length = 1; length <= ships.longest; ++length) {
        fitting &= open >> (length - 1);
        if (ships.of_length[length] == 0) continue;
        // Two shifts, as one by a whole word is undefined.
        berths[length][axis] = wider.berths[length][axis] & fitting &
                               ~(required >> (length - 1) >> 1) & left.exceeds(Bits(length - 1));
      }
    }
    if (ships.of_length[1] > 0) berths[1][kRows] &= ~board[kRows].beside_required();
  }

  // Closes the cells that no berth covers, and goes on until nothing changes. False at a dead end.
  [[nodiscard]] bool propagate() {
    for (;;) {
      if (!board.settle()) return false;
      keep_berths(*this);
      for (int length = 1; length <= ships.longest; ++length) {
        if (ships.of_length[length] > 0 && count_berths(length) < ships.of_length[length])
          return false;
      }
      const Bits unused = board[kRows].open & ~(covered(kRows) | covered(kColumns).transposed());
      if (!unused.any()) return true;
      board.close(unused);
    }
  }

  [[nodiscard]] int count_berths(int length) const {
    return berths[length][kRows].total() + berths[length][kColumns].total();
  }

 private:
  [[nodiscard]] Bits covered(int axis) const {
    Bits cells(0);
    Bits starts(0);
    for (int length = ships.longest; length > 0; --length) {
      if (ships.of_length[length] > 0) starts |= berths[length][axis];
      cells = cells << 1 | starts;
    }
    return cells;
  }
};

}  // namespace seabattle::solitaire_search
