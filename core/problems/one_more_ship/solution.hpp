// In how many ways can one more straight ship of K cells be added, touching none?
//
// The board is too large to store, but few rows differ. The ships' zones start and end at 2L rows
// at most, and those cut the board into bands of equal rows. In one row of a band, go through the
// zones from left to right: a gap of g cells between them holds g - K + 1 positions. Upright ships
// are the same count on the transposed board. O(L²) time and O(L) memory, whatever N and M are.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/merge_sort.hpp"
#include "grid/rectangle_board.hpp"

namespace seabattle::one_more_ship {

struct Band {
  Rectangle cells;
  std::int64_t ways_in_row = 0;

  [[nodiscard]] std::int64_t ways() const { return cells.height() * ways_in_row; }
};

inline std::vector<Band> cut_into_bands(const RectangleBoard& board, std::int64_t length) {
  std::vector<Rectangle> zones;
  std::vector<std::int64_t> cuts{0, board.rows};
  for (const Rectangle& ship : board.ships) {
    zones.push_back(board.zone_of(ship));
    cuts.push_back(zones.back().top);
    cuts.push_back(zones.back().bottom);
  }
  merge_sort(zones, [](const Rectangle& a, const Rectangle& b) { return a.left < b.left; });
  merge_sort(cuts);

  const auto ways_in = [&](std::int64_t gap) {
    return std::max<std::int64_t>(gap - length + 1, 0);
  };
  std::vector<Band> bands;
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    const std::int64_t row = cuts[i - 1];
    if (row == cuts[i]) continue;
    std::int64_t ways = 0;
    std::int64_t free_from = 0;
    for (const Rectangle& zone : zones) {
      if (row < zone.top || row >= zone.bottom) continue;
      ways += ways_in(zone.left - free_from);
      free_from = std::max(free_from, zone.right);
    }
    bands.push_back({{row, 0, cuts[i], board.columns}, ways + ways_in(board.columns - free_from)});
  }
  return bands;
}

inline std::int64_t ways_across(const RectangleBoard& board, std::int64_t length) {
  std::int64_t ways = 0;
  for (const Band& band : cut_into_bands(board, length)) ways += band.ways();
  return ways;
}

struct Ways {
  std::int64_t across = 0;
  std::int64_t down = 0;
};

inline Ways count_ways(const RectangleBoard& board, std::int64_t length) {
  // A ship of one cell is the same either way.
  return {ways_across(board, length), length == 1 ? 0 : ways_across(board.transposed(), length)};
}

}  // namespace seabattle::one_more_ship
