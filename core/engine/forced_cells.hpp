// The cells that a puzzle's clues force by their shapes alone.
#pragma once

#include <optional>
#include <vector>

#include "engine/solitaire.hpp"

namespace seabattle {

class ForcedCells {
 public:
  // Stops at the first conflict between the clues.
  explicit ForcedCells(const Field& clues);

  [[nodiscard]] const std::optional<Contradiction>& conflict() const { return conflict_; }
  [[nodiscard]] bool is_ship(Cell cell) const { return state_.at_or(cell, kWater) == kShip; }
  // True off the board too.
  [[nodiscard]] bool is_water(Cell cell) const { return state_.at_or(cell, kWater) == kWater; }
  // The clues that force these cells, in reading order.
  [[nodiscard]] std::vector<Cell> clues_behind(std::vector<Cell> cells) const;

 private:
  void add_shape(Cell cell);
  // Returns whether the middle cell's direction became known.
  bool orient_middle(Cell cell);
  void force(Cell cell, char state, Cell by);
  void fail(const MessageTemplate& reason, Cell clue, std::vector<Cell> others = {});

  const Field& clues_;
  Field state_;
  // The clue that forces each decided cell.
  Grid<Cell> forced_by_;
  // For a middle cell whose direction is known, the neighbour that decided it.
  Grid<std::optional<Cell>> oriented_by_;
  std::optional<Contradiction> conflict_;
};

}  // namespace seabattle
