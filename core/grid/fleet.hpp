#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/shape.hpp"

namespace seabattle {

// Where two ships may touch.
enum class Touching : std::uint8_t { kNone, kCorners, kAny };

// The steps from a ship's cell to the cells that no other ship may take, itself included.
std::span<const Cell> reach_of(Touching touching);

// Whether a kShip cell of `field` keeps other ships off `cell`.
bool is_in_reach_of_ship(const Field& field, Cell cell, Touching touching);

// Ships of one shape, which are interchangeable.
struct ShipType {
  Shape shape;
  int ships = 1;

  friend bool operator==(const ShipType&, const ShipType&) = default;
};

// A strict total order of shapes, larger first.
bool is_larger(const ShipType& a, const ShipType& b);

using Fleet = std::vector<ShipType>;

int ship_count(const Fleet& fleet);
int cell_count(const Fleet& fleet);

// One ship of 4 cells, two of 3, three of 2 and four of 1.
const Fleet& russian_fleet();

// Whether the rule allows a ship with its first cell at `start`.
bool can_place(const Field& field, const Outline& outline, Cell start, Touching touching);

// Places the ship if it can. Returns whether it did.
bool try_place(Field& field, const Outline& outline, Cell start, Touching touching);

}  // namespace seabattle
