// A distinct type for each kind of index in the engine, so that passing one for another does not
// compile. Each converts to int for indexing, but an int needs an explicit conversion back.
#pragma once

#include <concepts>

namespace seabattle {

// An index into PlacementModel's berths.
enum BerthId : int {};
// An index into PlacementModel::fleet().
enum ShipTypeId : int {};
// A cell's position in the frontier method's scan order.
enum SlotId : int {};

template <class Id>
concept EngineId =
    std::same_as<Id, BerthId> || std::same_as<Id, ShipTypeId> || std::same_as<Id, SlotId>;

template <EngineId Id>
constexpr Id operator+(Id id, std::same_as<int> auto offset) {
  return Id{static_cast<int>(id) + offset};
}

template <EngineId Id>
constexpr Id& operator++(Id& id) {
  return id = id + 1;
}

template <EngineId Id>
constexpr Id& operator--(Id& id) {
  return id = id + -1;
}

}  // namespace seabattle
