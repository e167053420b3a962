// Follows one placement through the sweep, to show what a state is.
#pragma once

#include <algorithm>
#include <vector>

#include "problems/count_fleets/solution.hpp"
#include "scene/trace.hpp"

namespace seabattle::count_fleets {

inline constexpr MessageTemplate kTraceStart{
    "count-fleets.walk.start",
    "Go through the cells row by row. On each, start a ship or do not. Here is one of the paths."};
inline constexpr MessageTemplate kTraceShip{"count-fleets.walk.ship",
                                            "Start a ship of {size} here."};
inline constexpr MessageTemplate kTraceState{
    "count-fleets.walk.state",
    "Only two things matter now: the outlined cells ahead, and how many ships of 1, 2, 3 and 4 "
    "cells are left ({left}). All paths that agree in those become one number."};
inline constexpr MessageTemplate kTraceEnd{
    "count-fleets.walk.end", "The answer adds up the paths that end with no ship left to place."};

// The cells from `cell` on that touch a ship placed so far.
inline std::vector<Cell> profile_at(Cell cell, const Field& placed) {
  std::vector<Cell> profile;
  for_each_cell(placed.size(), [&](Cell ahead) {
    if (ahead >= cell && is_in_reach_of_ship(placed, ahead, Touching::kNone))
      profile.push_back(ahead);
  });
  return profile;
}

inline void trace_placement(const Game& game, const Placement& ships, Trace& trace) {
  auto left = game.ships;
  Field placed(game.field.size(), kWater);
  for_each_cell(placed.size(), [&](Cell cell) {
    const auto ship =
        std::ranges::find_if(ships, [&](const auto& cells) { return cells.front() == cell; });
    if (ship == ships.end() || trace.is_cut()) return;
    for (const Cell part : *ship) placed[part] = kShip;
    --left[ship->size() - 1];
    trace.step(Mark::Kind::kShip, *ship, kTraceShip(ship->size()));
    trace.step(Mark::Kind::kFocus, profile_at(cell, placed), kTraceState(join_numbers(left)));
  });
}

}  // namespace seabattle::count_fleets
