// The referee's side of a game: a placed fleet, and what each shot at it reveals.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "grid/position.hpp"

namespace seabattle {

enum class Reply : std::uint8_t { kMiss, kHit, kSunk, kWin };

constexpr std::string_view name_of(Reply reply) {
  switch (reply) {
    case Reply::kMiss: return "miss";
    case Reply::kHit: return "hit";
    case Reply::kSunk: return "sunk";
    case Reply::kWin: return "win";
  }
  return {};
}

class HiddenFleet {
 public:
  static constexpr int kNoShip = -1;

  // The ships lie on the board, and no two share a cell.
  HiddenFleet(Size size, Placement ships);

  // Whether the cell is on the board, and has not been shot.
  [[nodiscard]] bool can_shoot(Cell cell) const { return marks_.at_or(cell, kMissed) == kUnknown; }
  // Requires can_shoot(cell). The shot that sinks the last ship is kWin.
  Reply shoot(Cell cell);

  // The board of a Position: what the shooter has been told.
  [[nodiscard]] const Field& marks() const { return marks_; }
  [[nodiscard]] bool is_sunk() const { return ships_afloat_ == 0; }

  [[nodiscard]] const Placement& ships() const { return ships_; }
  // An index of ships(), or kNoShip.
  [[nodiscard]] int ship_at(Cell cell) const { return ship_at_[cell]; }
  [[nodiscard]] bool is_afloat(int ship) const { return whole_cells_[ship] > 0; }

 private:
  Placement ships_;
  Grid<int> ship_at_;
  std::vector<int> whole_cells_;
  int ships_afloat_ = 0;
  Field marks_;
};

// All that the shooter knows: the marks, and the shapes of the ships afloat, largest first.
Position known_position(const HiddenFleet& fleet, Touching touching);

}  // namespace seabattle
