#include "problems/common/seas.hpp"

#include <algorithm>
#include <array>

namespace seabattle {
namespace {

constexpr Phrase kShipHere{"sea.ship", "A {rows}×{columns} ship is here."};
constexpr Phrase kTouches{"sea.touches", "No room: this cell touches a ship."};
constexpr Phrase kSwapped{"swapped-hint",
                          "Rows and columns may be swapped: N counts the rows, and M the columns."};

// Moves one side of `part` towards `goal`, and keeps only that part of the sea.
void cut_edge(Sea& sea, std::int64_t Rectangle::* side, std::int64_t goal, Shrinker& shrinker) {
  Rectangle part = sea.whole();
  shrink_number(part.*side, goal, shrinker);
  sea.crop(part);
}

}  // namespace

Sea read_sea(Reader& reader, int max_side, std::string_view ships_name, int max_ships) {
  // Twice the area must fit in 64 bits, and a sweep takes time by the square of the ships.
  constexpr int kLongestSide = 1'000'000'000;
  constexpr int kMostShips = 10'000;
  const auto side = [&](std::string_view name) {
    const Number cells = reader.positive(name, max_side);
    reader.require_at_most(cells, name, kLongestSide);
    return cells.value;
  };
  reader.expect_line("N M " + std::string(ships_name));
  Sea sea{side("N"), side("M")};
  const Number ships = reader.count(ships_name, max_ships);
  reader.require_at_most(ships, ships_name, kMostShips);
  sea.ships.resize(ships.value);
  return sea;
}

std::string write_sizes(const Sea& sea) {
  return join_numbers(std::array<std::int64_t, 3>{sea.rows, sea.columns, std::ssize(sea.ships)}) +
         '\n';
}

Number read_coordinate(Reader& reader, std::string_view name, std::int64_t last, const Sea& sea) {
  const std::int64_t ahead = reader.look_ahead().next().integer().value_or(0);
  return reader.coordinate(name, last, suggest_swap(sea, ahead));
}

std::optional<Message> suggest_swap(const Sea& sea, std::int64_t coordinate) {
  if (coordinate < 1 || coordinate > std::max(sea.rows, sea.columns)) return std::nullopt;
  return kSwapped();
}

Chart draw_sea(const Sea& sea) {
  Chart chart = Chart::of_field(sea.rows, sea.columns);
  if (!chart.is_overview()) {
    for (const Rectangle& ship : sea.ships) chart.fill(sea.zone_of(ship), Look::kZone);
  }
  for (const Rectangle& ship : sea.ships) chart.add_ship(ship);
  return chart;
}

std::optional<Mark> describe_taken(const Sea& sea, Cell cell) {
  const Chart chart = Chart::of_field(sea.rows, sea.columns);
  if (chart.is_overview()) return Mark{Mark::Kind::kFocus, {}, chart.legend()};
  for (const Rectangle& ship : sea.ships) {
    if (!ship.contains(cell)) continue;
    return chart.mark(Mark::Kind::kFocus, ship, kShipHere(ship.height(), ship.width()));
  }
  for (const Rectangle& ship : sea.ships) {
    if (sea.zone_of(ship).contains(cell)) return chart.mark(Mark::Kind::kCause, ship, kTouches());
  }
  return std::nullopt;
}

void edit_sea(Sea& sea, const Edit& edit, Size largest, Random& random) {
  constexpr int kTries = 6;
  switch (edit.kind) {
    case Edit::Kind::kRectangle:
      if (edit.cells.size() != 2) break;
      sea.ships.push_back(Rectangle::between(edit.cells[0], edit.cells[1]));
      sea.crop(sea.whole());
      break;
    case Edit::Kind::kErase:
      for (const Cell cell : edit.cells) {
        std::erase_if(sea.ships, [&](const Rectangle& ship) { return ship.contains(cell); });
      }
      break;
    case Edit::Kind::kResize:
      sea.crop({0, 0, std::max(edit.size.rows, 1), std::max(edit.size.columns, 1)});
      break;
    case Edit::Kind::kClear: sea.ships.clear(); break;
    case Edit::Kind::kRandom:
      sea.ships.clear();
      scatter_rectangles(sea, kTries, largest, random);
      break;
    default: break;
  }
}

void shrink_sea(Sea& sea, Shrinker& shrinker) {
  shrink_list(sea.ships, shrinker);
  cut_edge(sea, &Rectangle::bottom, 1, shrinker);
  cut_edge(sea, &Rectangle::right, 1, shrinker);
  cut_edge(sea, &Rectangle::top, sea.rows - 1, shrinker);
  cut_edge(sea, &Rectangle::left, sea.columns - 1, shrinker);
  for (Rectangle& ship : sea.ships) {
    shrink_number(ship.bottom, ship.top + 1, shrinker);
    shrink_number(ship.right, ship.left + 1, shrinker);
  }
}

}  // namespace seabattle
