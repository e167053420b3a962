#pragma once

#include <utility>

#include "grid/ships.hpp"
#include "problems/hardest_fleet/solution.hpp"
#include "scene/drawing.hpp"
#include "scene/trace.hpp"

namespace seabattle::hardest_fleet {

inline constexpr MessageTemplate kTraceFind{"hardest-fleet.walk.find",
                                            "Find the cell that is shot last, in round {round}."};
inline constexpr MessageTemplate kTraceFirst{
    "hardest-fleet.walk.first",
    "Put a one-cell ship on it. Wherever the others lie, the fleet now lasts to the end."};
inline constexpr MessageTemplate kTracePlace{
    "hardest-fleet.walk.place",
    "The longest ship left has {size} {size|cell|cells}. Put it where it touches no other."};
inline constexpr MessageTemplate kTraceDone{
    "hardest-fleet.walk.done",
    "All the ships are placed, and the last sinks in round {round}. This field is the answer."};

inline void trace_placement(const Order& order, const Field& placement, Trace& trace) {
  Board board = draw_field(Field(kBoard, kWater));
  board.numbers = order.values();
  trace.start_from(std::move(board));

  const Cell last = shot_in_round(order, kBoard.area());
  trace.step(Mark::Kind::kFocus, last, kTraceFind(kBoard.area()));
  trace.step(Mark::Kind::kShip, last, kTraceFirst());
  const Ships ships(placement);
  for (const ShipType& type : russian_fleet()) {
    for (int ship = 0; ship < ships.count(); ++ship) {
      if (ships.size(ship) == type.shape.size() && ship != ships.at(last)) {
        trace.step(Mark::Kind::kShip, ships.cells(ship), kTracePlace(ships.size(ship)));
      }
    }
  }
  trace.step(Mark::Kind::kFocus, last, kTraceDone(kBoard.area()));
}

}  // namespace seabattle::hardest_fleet
