// A game between the player and the computer: whose turn it is, what is marked, and who has won.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/next_shot.hpp"
#include "game/rules.hpp"
#include "grid/hidden_fleet.hpp"

namespace seabattle::game {

enum class Side : std::uint8_t { kPlayer, kComputer };

constexpr Side opponent_of(Side side) {
  return side == Side::kPlayer ? Side::kComputer : Side::kPlayer;
}

// All that is stored of a game. The rest follows from it.
struct Record {
  Rules rules;
  Placement player;
  Placement computer;
  // Both sides' shots, in order. The rules tell whose each one is.
  std::vector<Cell> shots;
};

struct Shot {
  Side side = Side::kPlayer;
  Cell cell;
  Reply reply = Reply::kMiss;
};

// In marks(), a cell that was not shot, but is too close to a sunk ship to hold another.
inline constexpr char kCleared = '-';

// The player shoots first. A miss passes the turn, and a hit shoots again. Nobody shoots at a
// cell that is marked.
class Match {
 public:
  // Replays the record, which may come from anywhere. Throws InputError if it breaks a rule. Until
  // the first shot, the player's ships may touch or overlap.
  explicit Match(const Record& record);

  // The side that shoots next, or that has won.
  [[nodiscard]] Side turn() const { return turn_; }
  [[nodiscard]] bool is_over() const { return fleet_of(opponent_of(turn_)).is_sunk(); }
  [[nodiscard]] const std::vector<Shot>& shots() const { return shots_; }
  [[nodiscard]] const HiddenFleet& fleet_of(Side side) const {
    return side == Side::kPlayer ? player_ : computer_;
  }
  // What the opponent knows of a side's board: a position's marks, and kCleared.
  [[nodiscard]] Field marks(Side side) const;

  // Where the computer would shoot next. It sees only what its own shots have told it.
  [[nodiscard]] Cell computer_shot(Level level, std::uint64_t seed) const;

 private:
  void shoot(Cell cell);

  Touching touching_;
  HiddenFleet player_;
  HiddenFleet computer_;
  Side turn_ = Side::kPlayer;
  std::vector<Shot> shots_;
};

}  // namespace seabattle::game
