#pragma once

#include <utility>

#include "grid/ships.hpp"
#include "problems/hardest_fleet/solution.hpp"
#include "scene/drawing.hpp"
#include "scene/walk.hpp"

namespace seabattle::hardest_fleet {

inline constexpr Phrase kWalkFind{"hardest-fleet.walk.find",
                                  "Find the cell that is shot last, in round {round}."};
inline constexpr Phrase kWalkFirst{
    "hardest-fleet.walk.first",
    "Put a one-cell ship on it. Wherever the others lie, the fleet now lasts to the end."};
inline constexpr Phrase kWalkPlace{
    "hardest-fleet.walk.place",
    "The longest ship left has {size} {size|cell|cells}. Put it where it touches no other."};
inline constexpr Phrase kWalkDone{
    "hardest-fleet.walk.done",
    "All the ships are placed, and the last sinks in round {round}. This field is the answer."};

inline void walk_placement(const Order& order, const Field& placement, Walk& walk) {
  Board board = draw_field(Field(kBoard, kWater));
  board.numbers = order.values();
  walk.start_from(std::move(board));

  const Cell last = shot_in_round(order, kBoard.area());
  walk.step(Mark::Kind::kFocus, last, kWalkFind(kBoard.area()));
  walk.step(Mark::Kind::kShip, last, kWalkFirst());
  const Ships ships(placement);
  for (const Squadron& squadron : russian_fleet()) {
    for (int ship = 0; ship < ships.count(); ++ship) {
      if (ships.size(ship) == squadron.shape.size() && ship != ships.at(last)) {
        walk.step(Mark::Kind::kShip, ships.cells(ship), kWalkPlace(ships.size(ship)));
      }
    }
  }
  walk.step(Mark::Kind::kFocus, last, kWalkDone(kBoard.area()));
}

}  // namespace seabattle::hardest_fleet
