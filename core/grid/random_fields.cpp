#include "grid/random_fields.hpp"

#include <algorithm>

namespace seabattle {

Size random_size(int max_side, Random& random) {
  const int rows = random.between(1, max_side);
  return {rows, random.between(1, max_side)};
}

Field random_cells(Size size, int percent, Random& random, char cell) {
  Field field(size);
  for_each_cell(size, [&](Cell at) { field[at] = random.below(100) < percent ? cell : kWater; });
  return field;
}

Field scatter_ships(Size size, const Fleet& shapes, Touching touching, Random& random) {
  constexpr int kCellsPerTry = 5;
  Field field(size, kWater);
  for (int tries = size.area() / kCellsPerTry + 1; tries > 0; --tries) {
    const Outline& outline = random.pick(random.pick(shapes).shape.outlines());
    try_place(field, outline, size.cell_at(random.below(size.area())), touching);
  }
  // The contests require at least one ship.
  if (std::ranges::count(field.values(), kShip) == 0) {
    field[size.cell_at(random.below(size.area()))] = kShip;
  }
  return field;
}

Field place_fleet(Size size, const Fleet& fleet, Touching touching, Random& random) {
  Field field(size, kWater);
  for (const auto& [shape, ships] : fleet) {
    for (int placed = 0; placed < ships;) {
      const Outline& outline = random.pick(shape.outlines());
      if (try_place(field, outline, size.cell_at(random.below(size.area())), touching)) ++placed;
    }
  }
  return field;
}

}  // namespace seabattle
