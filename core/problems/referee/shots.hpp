// The shots on the board: their numbers, their replay, and the trace of the model programs.
#pragma once

#include <algorithm>
#include <vector>

#include "problems/referee/solution.hpp"
#include "scene/drawing.hpp"
#include "scene/trace.hpp"

namespace seabattle::referee {

inline constexpr MessageTemplate kMissShot{"referee.miss", "Shot {shot} falls on water: miss."};
inline constexpr MessageTemplate kHitShot{
    "referee.hit", "Shot {shot} strikes a ship that still has a whole cell: hit."};
inline constexpr MessageTemplate kSunkShot{"referee.sunk",
                                           "Shot {shot} strikes its ship’s last whole cell: sunk."};
inline constexpr MessageTemplate kTraceStart{
    "referee.walk.start", "Take the shots in order, and keep track of the cells that are hit."};
inline constexpr MessageTemplate kTraceMark{
    "referee.walk.mark",
    "Shot {shot} falls on a ship. Mark the cell as hit, and walk from it in all four directions."};
inline constexpr MessageTemplate kTraceWhole{"referee.walk.whole",
                                             "The walk comes to a whole cell. Print hit."};
inline constexpr MessageTemplate kTraceNoWhole{
    "referee.walk.no-whole", "Every walk ends at water or the border. Print sunk."};

struct Battle {
  Ships ships;
  // One for each shot.
  std::vector<Reply> replies;
};

// Whole ships, and each shot's number.
inline Board draw_game(const Game& game) {
  Board board = draw_field(game.field);
  board.numbers.resize(board.size.area());
  for (int shot = 0; shot < std::ssize(game.shots); ++shot) {
    board.numbers[board.size.index_of(game.shots[shot])] = shot + 1;
  }
  return board;
}

// The shot as a step of the replay. Its cell comes first, and then the rest of a ship that it
// sinks.
inline Mark replay_shot(const Game& game, const Battle& battle, int shot) {
  const Cell cell = game.shots[shot];
  if (battle.replies[shot] == kMiss) return {Mark::Kind::kMiss, {cell}, kMissShot(shot + 1)};
  if (battle.replies[shot] == kHit) return {Mark::Kind::kHit, {cell}, kHitShot(shot + 1)};
  std::vector<Cell> cells = first_cells(battle.ships.cells(battle.ships.at(cell)));
  std::erase(cells, cell);
  cells.insert(cells.begin(), cell);
  return {Mark::Kind::kSunk, cells, kSunkShot(shot + 1)};
}

inline void trace_shots(const Game& game, const Battle& battle, Trace& trace) {
  trace.start_from(draw_game(game));
  trace.say(kTraceStart());
  Field whole = game.field;
  for (int shot = 0; shot < std::ssize(game.shots) && !trace.is_cut(); ++shot) {
    const Cell cell = game.shots[shot];
    const Mark replayed = replay_shot(game, battle, shot);
    if (battle.replies[shot] == kMiss) {
      trace.step(replayed);
      continue;
    }
    whole[cell] = kWater;
    trace.step(Mark::Kind::kHit, cell, kTraceMark(shot + 1));
    if (battle.replies[shot] == kSunk) {
      trace.step(Mark::Kind::kSunk, replayed.cells, kTraceNoWhole());
      continue;
    }
    // The models walk up or left first, and stop at the nearest whole cell.
    Cell found = cell;
    for (const Cell part : battle.ships.cells(battle.ships.at(cell))) {
      if (whole[part] == kShip && (part < cell || found == cell)) found = part;
    }
    trace.step(Mark::Kind::kFocus, found, kTraceWhole());
  }
  trace.say_answer();
}

}  // namespace seabattle::referee
