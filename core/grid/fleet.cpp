#include "grid/fleet.hpp"

#include <algorithm>
#include <array>

namespace seabattle {

std::span<const Cell> reach_of(Touching touching) {
  static constexpr std::array<Cell, 9> kNearestFirst{Cell{},      kSides[0],   kSides[1],
                                                     kSides[2],   kSides[3],   kCorners[0],
                                                     kCorners[1], kCorners[2], kCorners[3]};
  const std::span<const Cell> steps = kNearestFirst;
  if (touching == Touching::kAny) return steps.first(1);
  return touching == Touching::kCorners ? steps.first(1 + kSides.size()) : steps;
}

bool is_larger(const ShipType& a, const ShipType& b) {
  if (a.shape.size() != b.shape.size()) return a.shape.size() > b.shape.size();
  return a.shape.outlines().front() < b.shape.outlines().front();
}

bool is_in_reach_of_ship(const Field& field, Cell cell, Touching touching) {
  return std::ranges::any_of(reach_of(touching),
                             [&](Cell step) { return field.at_or(cell + step, kWater) == kShip; });
}

int ship_count(const Fleet& fleet) {
  int ships = 0;
  for (const ShipType& type : fleet) ships += type.ships;
  return ships;
}

int cell_count(const Fleet& fleet) {
  int cells = 0;
  for (const ShipType& type : fleet) cells += type.ships * type.shape.size();
  return cells;
}

const Fleet& russian_fleet() {
  static const Fleet fleet{
      {Shape::line(4), 1}, {Shape::line(3), 2}, {Shape::line(2), 3}, {Shape::line(1), 4}};
  return fleet;
}

bool can_place(const Field& field, const Outline& outline, Cell start, Touching touching) {
  return std::ranges::all_of(outline, [&](Cell step) {
    return field.size().contains(start + step) &&
           !is_in_reach_of_ship(field, start + step, touching);
  });
}

bool try_place(Field& field, const Outline& outline, Cell start, Touching touching) {
  if (!can_place(field, outline, start, touching)) return false;
  for (const Cell step : outline) field[start + step] = kShip;
  return true;
}

}  // namespace seabattle
