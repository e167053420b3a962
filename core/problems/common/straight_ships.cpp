#include "problems/common/straight_ships.hpp"

#include <algorithm>

#include "formats/field_text.hpp"
#include "grid/random_fields.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kBendAt{
    "placing.bent",
    "The ship in row {row}, column {column} is not straight, which the statement does not allow."};
constexpr MessageTemplate kContactAt{
    "placing.touching",
    "The ship in row {row}, column {column} touches another, which the statement does not allow."};
constexpr MessageTemplate kWouldBendOrTouch{
    "placing.diagonal", "Not here: ships must be straight, and may not touch, even at a corner."};

// Where the ship cell `cell` stands in the text ahead, or the text's start if it has other marks.
std::size_t offset_of_ship_cell(Scanner text, const Field& field, Cell cell) {
  const auto cells = field.values().begin();
  auto earlier = std::count(cells, cells + field.size().index_of(cell), kShip);
  std::size_t found = text.peek().offset;
  for (Token token = text.next(); token && earlier >= 0; token = text.next()) {
    token.for_each_symbol([&](char32_t symbol, std::size_t offset) {
      if (kWaterAndShips.cell_for(symbol) == kShip && earlier-- == 0) found = offset;
    });
  }
  return found;
}

Field scatter_lines(Size size, int longest, Random& random) {
  Fleet lines;
  for (int length = 1; length <= longest; ++length) lines.push_back({Shape::line(length)});
  return scatter_ships(size, lines, Touching::kNone, random);
}

}  // namespace

std::optional<Mark> find_bend_or_contact(const Field& field) {
  const auto is_ship = [&](Cell cell) { return field.at_or(cell, kWater) == kShip; };
  for (int i = 0; i < field.size().area(); ++i) {
    if (field.values()[i] != kShip) continue;
    const Cell cell = field.size().cell_at(i);
    for (const int side : {-1, 1}) {
      const Cell above = cell + Cell{-1, side};
      if (!is_ship(above)) continue;
      const bool is_bend = is_ship({above.row, cell.column}) || is_ship({cell.row, above.column});
      return Mark{is_bend ? Mark::Kind::kFault : Mark::Kind::kContact,
                  {cell, above},
                  (is_bend ? kBendAt : kContactAt)(cell.row + 1, cell.column + 1)};
    }
  }
  return std::nullopt;
}

Field read_straight_ships(Reader& reader, bool numbers_follow) {
  const Scanner text = reader.look_ahead();
  Field field = read_sized_or_bare_field(reader, {"n", "m", kMaxStraightSide, numbers_follow},
                                         kWaterAndShips);
  if (const std::optional<Mark> fault = find_bend_or_contact(field)) {
    reader.note(fault->message, offset_of_ship_cell(text, field, fault->cells.front()));
  }
  return field;
}

void edit_straight_ships(Field& field, const Edit& edit, Random& random) {
  constexpr int kLongestInExample = 4;
  if (edit.kind == Edit::Kind::kRandom) {
    field = scatter_lines(field.size(), kLongestInExample, random);
  }
  edit_field(field, edit);
  if (edit.kind != Edit::Kind::kPaint) return;
  for (const Cell cell : edit.cells) {
    if (!field.size().contains(cell)) continue;
    for (const Cell step : kCorners) {
      if (field.at_or(cell + step, kWater) == kShip) throw InputError(kWouldBendOrTouch());
    }
  }
}

Field random_straight_ships(Scale scale, Random& random) {
  const int side = by_scale(scale, 7, 30, kMaxStraightSide);
  const Size size = scale == Scale::kLargest ? Size{side, side} : random_size(side, random);
  return scatter_lines(size, by_scale(scale, 4, 7, 12), random);
}

Field lattice_field(Cell step) {
  Field field({kMaxStraightSide, kMaxStraightSide}, kWater);
  for_each_cell(field.size(), [&](Cell cell) {
    if (cell.row % step.row == 0 && cell.column % step.column == 0) field[cell] = kShip;
  });
  return field;
}

}  // namespace seabattle
