#include "lab/question.hpp"

#include <algorithm>

#include "formats/field_text.hpp"
#include "lab/boards.hpp"
#include "scene/drawing.hpp"

namespace seabattle::lab {
namespace {

constexpr MessageTemplate kWhichSinks{"lab.which-sinks", "Which ship has sunk?"};
constexpr MessageTemplate kWhichIsAfloat{"lab.which-afloat", "Which ship is still afloat?"};

// All the pictures show the same part of the board, so that they can be compared.
struct Window {
  Cell corner;
  Size size;
};

Window window_around(std::span<const Marking> markings) {
  std::vector<Cell> cells;
  for (const Marking& marking : markings) {
    cells.insert(cells.end(), marking.ship.begin(), marking.ship.end());
  }
  const Cell corner{std::ranges::min(cells, {}, &Cell::row).row,
                    std::ranges::min(cells, {}, &Cell::column).column};
  return {corner, bounding_size(cells)};
}

// The ship's hull, among the shots around it.
Board draw_candidate(const Field& board, std::span<const Cell> ship, Window window) {
  Field hull(window.size, kWater);
  Field shots(window.size);
  for_each_cell(window.size, [&](Cell cell) {
    const char known = board[window.corner + cell];
    shots[cell] = known == kShip ? kWounded : known;
  });
  for (const Cell cell : ship) {
    hull[cell - window.corner] = kShip;
    shots[cell - window.corner] = kUnknown;
  }
  Board picture = draw_field(hull);
  draw_shots(picture, shots);
  return picture;
}

}  // namespace

Question ask_which_ship(const Field& board, std::span<const Marking> markings, char mark) {
  Question question{mark == kShip ? kWhichSinks() : kWhichIsAfloat(), {}};
  const Window window = window_around(markings);
  for (const auto& [ship, marked] : markings) {
    question.choices.push_back(
        {ship, is_line(ship), draw_candidate(board, ship, window), write_rows(marked, '#')});
  }
  return question;
}

}  // namespace seabattle::lab
