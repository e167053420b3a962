#pragma once

#include <compare>
#include <cstdint>

#include "grid/grid.hpp"

namespace seabattle::solitaire_search {

// The board is kept twice, as rows and as columns, so that one piece of code serves both.
inline constexpr int kRows = 0;
inline constexpr int kColumns = 1;

// One place for one ship: `length` cells from `start`, in a row or a column. A one-cell ship lies
// in a row.
struct Berth {
  std::uint8_t length;
  std::uint8_t axis;
  std::uint8_t line;
  std::uint8_t start;

  static Berth of(int length, int axis, int line, int start) {
    return {static_cast<std::uint8_t>(length), static_cast<std::uint8_t>(axis),
            static_cast<std::uint8_t>(line), static_cast<std::uint8_t>(start)};
  }

  [[nodiscard]] Cell cell(int index) const {
    return axis == kRows ? Cell{line, start + index} : Cell{start + index, line};
  }

  friend auto operator<=>(const Berth&, const Berth&) = default;
};

}  // namespace seabattle::solitaire_search
