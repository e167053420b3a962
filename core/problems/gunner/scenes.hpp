// A game on the board: the model's replay and trace, and a program's shots.
#pragma once

#include <span>
#include <vector>

#include "problems/gunner/fleets.hpp"
#include "scene/drawing.hpp"

namespace seabattle::gunner {

inline constexpr MessageTemplate kStepMiss{"gunner.miss", "Shot {shot}, “{row} {column}”: miss."};
inline constexpr MessageTemplate kStepHit{"gunner.hit", "Shot {shot}, “{row} {column}”: hit."};
inline constexpr MessageTemplate kStepSunk{"gunner.sunk", "Shot {shot}, “{row} {column}”: sunk."};
inline constexpr MessageTemplate kStepWin{"gunner.win", "Shot {shot}, “{row} {column}”: win."};
inline constexpr MessageTemplate kTraceStart{
    "gunner.walk.start", "List every position of a ship. The bot does not see the fleet."};
inline constexpr MessageTemplate kTraceAim{
    "gunner.walk.aim", "The density is greatest here. Print the shot, and flush."};

// Fires shot `number`, counted from 1.
inline Mark replay_shot(HiddenFleet& fleet, Cell cell, int number) {
  const Reply reply = fleet.shoot(cell);
  const auto [row, column] = cell + Cell{1, 1};
  if (reply == Reply::kMiss) return {Mark::Kind::kMiss, {cell}, kStepMiss(number, row, column)};
  if (reply == Reply::kHit) return {Mark::Kind::kHit, {cell}, kStepHit(number, row, column)};
  std::vector<Cell> cells{cell};
  for (const Cell other : fleet.ships()[fleet.ship_at(cell)]) {
    if (other != cell) cells.push_back(other);
  }
  const MessageTemplate& message = reply == Reply::kWin ? kStepWin : kStepSunk;
  return {Mark::Kind::kSunk, std::move(cells), message(number, row, column)};
}

inline std::vector<Mark> replay_game(const Field& field, std::span<const Cell> shots) {
  HiddenFleet fleet = hide_fleet(field);
  std::vector<Mark> steps;
  int number = 0;
  for (const Cell shot : shots) steps.push_back(replay_shot(fleet, shot, ++number));
  return steps;
}

inline void trace_game(const Field& field, std::span<const Cell> shots, Trace& trace) {
  trace.start_from(draw_field(field));
  trace.say(kTraceStart());
  std::vector<Mark> replies = replay_game(field, shots);
  for (std::size_t i = 0; i < shots.size(); ++i) {
    trace.step(Mark::Kind::kFocus, shots[i], kTraceAim());
    trace.step(std::move(replies[i]));
  }
}

// The fleet, with each shot's number on its cell.
inline Board draw_shots(const Field& field, const Game& game) {
  Board board = draw_field(field);
  draw_cells(board, game.fleet.marks(), kMissed, Look::kMissed);
  draw_cells(board, game.fleet.marks(), kWounded, Look::kHitShip);
  draw_cells(board, game.fleet.marks(), kShip, Look::kSunk);
  board.numbers.resize(kBoard.area());
  int number = 0;
  for (const Cell shot : game.shots) board.numbers[kBoard.index_of(shot)] = ++number;
  return board;
}

}  // namespace seabattle::gunner
