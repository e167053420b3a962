// A game as the player may see it.
#pragma once

#include <optional>
#include <vector>

#include "game/match.hpp"
#include "text/message.hpp"

namespace seabattle::game {

struct ShipView {
  std::vector<Cell> cells;
  bool is_sunk = false;
  bool is_misplaced = false;
};

struct BoardView {
  // See Match::marks().
  Field marks;
  // All the player's ships, in the record's order. Of the computer's, only the sunk ones until the
  // game is over.
  std::vector<ShipView> ships;
};

struct View {
  Side turn = Side::kPlayer;
  bool is_over = false;
  std::vector<Shot> shots;
  BoardView player;
  BoardView computer;
  // The computer's fleet, largest first, each ship lying along the rows from the top left corner.
  std::vector<ShipView> targets;
  // Why the player's ships may not stay as they are.
  std::optional<Message> conflict;
};

// Throws InputError if the record breaks a rule.
View view_of(const Record& record);

}  // namespace seabattle::game
