// Shoot where a ship is likeliest to be, by a density map.
//
// Keep every position of a ship that the replies still allow: none covers a miss, or touches a sunk
// ship. Each adds its weight to its cells, once for each ship afloat of its length, and the shot
// goes to the greatest sum. While a ship is wounded, only the positions over all its hits count.
//
// A position that takes less room leaves the other ships more ways to lie, so it is likelier. Each
// open cell on or beside it multiplies its weight by 4/5, a factor found by trial. That
// approximates the engine's heat map. There are 580 positions, and a shot looks at up to 18 cells
// for each.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "problems/gunner/referee.hpp"

namespace seabattle::gunner {

class DensityBot {
 public:
  DensityBot() {
    for_each_cell(kBoard, [&](Cell start) {
      positions_.push_back({start, start});
      for (int reach = 1; reach < kLongest; ++reach) {
        for (const Cell end : {start + Cell{0, reach}, start + Cell{reach, 0}}) {
          if (kBoard.contains(end)) positions_.push_back({start, end});
        }
      }
    });
  }

  // Of equal cells, the first in reading order.
  [[nodiscard]] Cell aim() const {
    Grid<int> density(kBoard);
    for (const Box& ship : positions_) {
      if (!std::ranges::all_of(hits_, [&](Cell hit) { return ship.contains(hit); })) continue;
      const int weight = weight_of(ship) * afloat_[ship.length()];
      ship.for_each([&](Cell cell) { density[cell] += weight; });
    }
    for (const Cell hit : hits_) density[hit] = 0;
    Cell best;
    int most = 0;
    for_each_cell(kBoard, [&](Cell cell) {
      // Farther from the hits, there may be another ship.
      if (density[cell] <= most || (!hits_.empty() && !touches_hit(cell))) return;
      most = density[cell];
      best = cell;
    });
    return best;
  }

  void learn(Cell shot, Reply reply) {
    if (reply == Reply::kMiss) {
      close({shot, shot});
      return;
    }
    hits_.push_back(shot);
    if (reply == Reply::kHit) return;
    --afloat_[hits_.size()];
    close(Box{std::ranges::min(hits_), std::ranges::max(hits_)}.zone());
    hits_.clear();
  }

 private:
  static constexpr int kLongest = 4;

  // A rectangle, by its top left and bottom right cells.
  struct Box {
    Cell first;
    Cell last;

    // Of a straight ship.
    [[nodiscard]] int length() const {
      return last.row - first.row + last.column - first.column + 1;
    }
    // With the cells that touch it.
    [[nodiscard]] Box zone() const { return {first - Cell{1, 1}, last + Cell{1, 1}}; }
    [[nodiscard]] bool overlaps(const Box& other) const {
      return first.row <= other.last.row && other.first.row <= last.row &&
             first.column <= other.last.column && other.first.column <= last.column;
    }
    [[nodiscard]] bool contains(Cell cell) const { return overlaps({cell, cell}); }

    // Visits those of its cells that are on the board.
    template <class Visit>
    void for_each(Visit visit) const {
      for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
          if (kBoard.contains({row, column})) visit(Cell{row, column});
        }
      }
    }
  };

  [[nodiscard]] int weight_of(const Box& ship) const {
    int weight = 10'000;
    ship.zone().for_each([&](Cell cell) {
      if (is_open_[cell] != 0) weight = weight * 4 / 5;
    });
    return weight;
  }

  [[nodiscard]] bool touches_hit(Cell cell) const {
    const Box zone = Box{cell, cell}.zone();
    return std::ranges::any_of(hits_, [&](Cell hit) { return zone.contains(hit); });
  }

  void close(const Box& cells) {
    cells.for_each([&](Cell cell) { is_open_[cell] = 0; });
    std::erase_if(positions_, [&](const Box& ship) { return ship.overlaps(cells); });
  }

  std::vector<Box> positions_;
  // Whether a ship afloat can lie on each cell.
  Grid<std::uint8_t> is_open_{kBoard, 1};
  // By length.
  std::array<int, kLongest + 1> afloat_{0, 4, 3, 2, 1};
  // Of the wounded ship.
  std::vector<Cell> hits_;
};

// The bot's shots, in order, at a legal fleet.
inline std::vector<Cell> play_by_density(HiddenFleet fleet) {
  DensityBot bot;
  std::vector<Cell> shots;
  while (!fleet.is_sunk()) {
    const Cell cell = shots.emplace_back(bot.aim());
    bot.learn(cell, fleet.shoot(cell));
  }
  return shots;
}

}  // namespace seabattle::gunner
