#include "problems/common/rectangle_boards.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace seabattle {
namespace {

constexpr MessageTemplate kShipHere{"sea.ship", "A {rows}×{columns} ship is here."};
constexpr MessageTemplate kTouches{"sea.touches", "No room: this cell touches a ship."};
constexpr MessageTemplate kTooClose{
    "placing.too-close",
    "A ship cannot lie on another or touch it, even at a corner. Leave water between them."};
constexpr MessageTemplate kSwapped{
    "swapped-hint", "Rows and columns may be swapped: N counts the rows, and M the columns."};

// Moves one side of `part` towards `goal`, and keeps only that part of the board.
void cut_edge(RectangleBoard& board, std::int64_t Rectangle::* side, std::int64_t goal,
              Shrinker& shrinker) {
  Rectangle part = board.whole();
  shrink_number(part.*side, goal, shrinker);
  board.crop(part);
}

bool touches_any(const RectangleBoard& board, const Rectangle& ship,
                 std::span<const Rectangle> others) {
  const Rectangle zone = board.zone_of(ship);
  return std::ranges::any_of(
      others, [&](const Rectangle& other) { return !zone.within(other).is_empty(); });
}

// Adds the part of `drawn` that is on the board.
void add_drawn_ship(RectangleBoard& board, const Rectangle& drawn) {
  const Rectangle ship = drawn.within(board.whole());
  if (ship.is_empty()) return;
  if (touches_any(board, ship, board.ships)) throw InputError(kTooClose());
  board.ships.push_back(ship);
}

}  // namespace

RectangleBoard read_rectangle_board(Reader& reader, int max_side, std::string_view ships_name,
                                    Range ship_count) {
  // Twice the area must fit in 64 bits, and a sweep is quadratic in the number of ships.
  constexpr int kMaxBoardSide = 1'000'000'000;
  constexpr int kMaxListedShips = 10'000;
  const auto side = [&](std::string_view name) {
    const Number cells = reader.positive(name, max_side);
    reader.require_at_most(cells, name, kMaxBoardSide);
    return cells.value;
  };
  reader.expect_line("N M " + std::string(ships_name));
  RectangleBoard board{side("N"), side("M")};
  const Number ships = reader.number(ships_name);
  reader.require_at_least(ships, ships_name, 0);
  reader.contest_limit(ships, ships_name, ship_count);
  reader.require_at_most(ships, ships_name, kMaxListedShips);
  board.ships.resize(ships.value);
  return board;
}

std::string write_sizes(const RectangleBoard& board) {
  return join_numbers(
             std::array<std::int64_t, 3>{board.rows, board.columns, std::ssize(board.ships)}) +
         '\n';
}

bool touches_earlier(const RectangleBoard& board, const Rectangle& ship, int max_ships) {
  if (std::ssize(board.ships) > max_ships) return false;
  return touches_any(board, ship, {board.ships.data(), &ship});
}

Number read_coordinate(Reader& reader, std::string_view name, std::int64_t last,
                       const RectangleBoard& board) {
  const std::int64_t ahead = reader.look_ahead().next().integer().value_or(0);
  return reader.coordinate(name, last, suggest_swap(board, ahead));
}

std::optional<Message> suggest_swap(const RectangleBoard& board, std::int64_t coordinate) {
  if (coordinate < 1 || coordinate > std::max(board.rows, board.columns)) return std::nullopt;
  return kSwapped();
}

Overview draw_rectangle_board(const RectangleBoard& board) {
  Overview overview = Overview::of_field(board.rows, board.columns);
  if (!overview.is_scaled()) {
    for (const Rectangle& ship : board.ships) overview.fill(board.zone_of(ship), Look::kZone);
  }
  for (const Rectangle& ship : board.ships) overview.add_ship(ship);
  return overview;
}

std::optional<Mark> describe_taken(const RectangleBoard& board, Cell cell) {
  const Overview overview = Overview::of_field(board.rows, board.columns);
  if (overview.is_scaled()) return Mark{Mark::Kind::kFocus, {}, overview.legend()};
  for (const Rectangle& ship : board.ships) {
    if (!ship.contains(cell)) continue;
    return overview.mark(Mark::Kind::kFocus, ship, kShipHere(ship.height(), ship.width()));
  }
  for (const Rectangle& ship : board.ships) {
    if (board.zone_of(ship).contains(cell))
      return overview.mark(Mark::Kind::kCause, ship, kTouches());
  }
  return std::nullopt;
}

void edit_rectangle_board(RectangleBoard& board, const Edit& edit, Size largest, Random& random) {
  constexpr int kTries = 6;
  switch (edit.kind) {
    case Edit::Kind::kRectangle:
      if (edit.cells.size() != 2) break;
      add_drawn_ship(board, Rectangle::between(edit.cells[0], edit.cells[1]));
      break;
    case Edit::Kind::kErase:
      for (const Cell cell : edit.cells) {
        std::erase_if(board.ships, [&](const Rectangle& ship) { return ship.contains(cell); });
      }
      break;
    case Edit::Kind::kResize:
      board.crop({0, 0, std::max(edit.size.rows, 1), std::max(edit.size.columns, 1)});
      break;
    case Edit::Kind::kClear: board.ships.clear(); break;
    case Edit::Kind::kRandom:
      board.ships.clear();
      scatter_rectangles(board, kTries, largest, random);
      break;
    default: break;
  }
}

void shrink_rectangle_board(RectangleBoard& board, Shrinker& shrinker) {
  shrink_list(board.ships, shrinker);
  cut_edge(board, &Rectangle::bottom, 1, shrinker);
  cut_edge(board, &Rectangle::right, 1, shrinker);
  cut_edge(board, &Rectangle::top, board.rows - 1, shrinker);
  cut_edge(board, &Rectangle::left, board.columns - 1, shrinker);
  for (Rectangle& ship : board.ships) {
    shrink_number(ship.bottom, ship.top + 1, shrinker);
    shrink_number(ship.right, ship.left + 1, shrinker);
  }
}

}  // namespace seabattle
