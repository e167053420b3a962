#include <algorithm>
#include <utility>

#include "grid/ships.hpp"
#include "judge/shrinker.hpp"

namespace seabattle {
namespace {

Field crop(const Field& field, Cell first, Size size) {
  Field part(size);
  for_each_cell(size, [&](Cell cell) { part[cell] = field[first + cell]; });
  return part;
}

// Most mistakes involve neighbours and show on some 2×2 window. Each distinct one is offered once.
void keep_window(Field& field, Shrinker& shrinker) {
  const auto [rows, columns] = field.size();
  const Size window{std::min(rows, 2), std::min(columns, 2)};
  if (!shrinker.begin_stage() || window == field.size()) return;
  std::vector<int> seen;
  const Size corners{rows - window.rows + 1, columns - window.columns + 1};
  for (int i = 0; i < corners.area(); ++i) {
    const Cell first = corners.cell_at(i);
    int pattern = 0;
    for_each_cell(window, [&](Cell cell) { pattern = pattern * 128 + field[first + cell]; });
    if (std::ranges::find(seen, pattern) != seen.end()) continue;
    seen.push_back(pattern);
    if (shrinker.picks()) {
      field = crop(field, first, window);
      return;
    }
  }
}

// Cuts a half off an edge, then a quarter, and so on down to one line. Cutting two edges at once
// keeps a square square, and an L's arms equal.
void trim(Field& field, Shrinker& shrinker) {
  const auto [rows, columns] = field.size();
  shrinker.begin_stage();
  for (int parts = 2; parts <= std::max(rows, columns); parts *= 2) {
    for (const auto& directions : {kCorners, kSides}) {
      for (const auto [down, right] : directions) {
        const Size cut{down == 0 ? 0 : std::max(rows / parts, 1),
                       right == 0 ? 0 : std::max(columns / parts, 1)};
        const Size left{rows - cut.rows, columns - cut.columns};
        if (shrinker.picks(left.area() > 0)) {
          field = crop(field, {down < 0 ? cut.rows : 0, right < 0 ? cut.columns : 0}, left);
        }
      }
    }
  }
}

Field transposed(const Field& field) {
  Field turned({field.size().columns, field.size().rows});
  for_each_cell(field.size(), [&](Cell cell) { turned[{cell.column, cell.row}] = field[cell]; });
  return turned;
}

void drop_inner_row(Field& field, Shrinker& shrinker) {
  const auto [rows, columns] = field.size();
  std::vector<char> cells = field.values();
  for (int row = 1; row + 1 < rows; ++row) {
    const auto first = cells.begin() + row * columns;
    // Dropping a copy of the row above has been offered already.
    if (shrinker.picks(!std::equal(first - columns, first, first))) {
      cells.erase(first, first + columns);
      field = Field({rows - 1, columns}, std::move(cells));
      return;
    }
  }
}

void drop_inner_line(Field& field, Shrinker& shrinker) {
  for (int turn = 0; turn < 2; ++turn) {
    if (!shrinker.begin_stage()) continue;
    if (turn == 1) field = transposed(field);
    drop_inner_row(field, shrinker);
    if (turn == 1) field = transposed(field);
  }
}

void drop_ships(Field& field, Shrinker& shrinker) {
  const Ships ships(ship_mask(field));
  const auto [begin, end] = pick_range(ships.count(), shrinker);
  for (int ship = begin; ship < end; ++ship) {
    for (const Cell cell : ships.cells(ship)) field[cell] = kWater;
  }
}

void drop_cells(Field& field, Shrinker& shrinker) {
  std::vector<Cell> cells;
  for_each_cell(field.size(), [&](Cell cell) {
    if (field[cell] != kWater) cells.push_back(cell);
  });
  const auto [begin, end] = pick_range(static_cast<int>(cells.size()), shrinker);
  for (int i = begin; i < end; ++i) field[cells[i]] = kWater;
}

}  // namespace

void shrink_ships(Field& field, Shrinker& shrinker) {
  drop_ships(field, shrinker);
  drop_cells(field, shrinker);
}

void shrink_field(Field& field, Shrinker& shrinker) {
  if (shrinker.picked()) return;
  keep_window(field, shrinker);
  trim(field, shrinker);
  drop_ships(field, shrinker);
  drop_inner_line(field, shrinker);
  drop_cells(field, shrinker);
}

}  // namespace seabattle
