#include "formats/fleet_text.hpp"

#include <algorithm>

#include "formats/field_text.hpp"
#include "grid/ships.hpp"
#include "text/decode.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kNotAShip{
    "bad-fleet",
    "“{text}” is not a ship. Write a length such as 4, one of L3, L5 and L7, "
    "or a drawing such as ###/.#."};
constexpr MessageTemplate kInPieces{
    "bad-fleet.pieces", "The cells of the ship “{text}” must all be joined by their sides."};
constexpr MessageTemplate kNoShips{"bad-fleet.empty", "The fleet has no ships."};
constexpr MessageTemplate kHugeShip{"too-large.ship", "A ship may have at most {limit} cells."};
constexpr MessageTemplate kHugeFleet{"too-large.fleet",
                                     "A fleet may have at most {ships} ships, of {shapes} shapes."};

constexpr int kMaxShipCells = 10'000;
constexpr int kMaxShips = 10'000;
constexpr int kMaxShapes = 200;
constexpr std::array kLSizes{3, 5, 7};

// The caller adds the line and column to an error.
Shape read_shape(const Token& token) {
  const auto error_of = [&](const MessageTemplate& reason) {
    return InputError(reason(excerpt(token.text)));
  };
  if (const auto length = token.integer(); length && *length > 0) {
    if (*length > kMaxShipCells) throw InputError(kHugeShip(kMaxShipCells));
    return Shape::line(static_cast<int>(*length));
  }

  std::u32string name;
  token.for_each_symbol([&](char32_t symbol, std::size_t) { name += symbol; });
  for (const int size : kLSizes) {
    const bool is_l = name.size() == 2 && (name[0] == 'l' || name[0] == U'г');
    if (is_l && name[1] == U'0' + size) return Shape::equal_l(size);
  }

  std::vector<Cell> cells;
  Cell next;
  for (const char32_t symbol : name) {
    const char cell = kWaterAndShips.cell_for(symbol);
    if (cell == 0 && symbol != '/') throw error_of(kNotAShip);
    if (cell == kShip) cells.push_back(next);
    next = symbol == '/' ? Cell{next.row + 1, 0} : next + Cell{0, 1};
  }
  if (cells.empty()) throw error_of(kNotAShip);
  if (std::ssize(cells) > kMaxShipCells) throw InputError(kHugeShip(kMaxShipCells));
  // A bounding box this large means a disconnected shape, and might be too large to draw.
  const Size box = bounding_size(cells);
  if (box.rows + box.columns - 1 > std::ssize(cells)) throw error_of(kInPieces);
  Shape shape(cells);
  if (Ships(draw_shape(shape)).count() > 1) throw error_of(kInPieces);
  return shape;
}

}  // namespace

Fleet read_fleet(std::string text, bool may_be_empty) {
  text = decode(std::move(text));
  Fleet fleet;
  int ships = 0;
  Scanner scanner(text, 0, Separators::kSpacesAndPunctuation);
  while (const Token token = scanner.next()) {
    try {
      const Shape shape = read_shape(token);
      const auto known = std::ranges::find(fleet, shape, &ShipType::shape);
      if (known == fleet.end()) {
        fleet.push_back({shape, 1});
      } else {
        ++known->ships;
      }
      if (++ships > kMaxShips || std::ssize(fleet) > kMaxShapes) {
        throw InputError(kHugeFleet(kMaxShips, kMaxShapes));
      }
    } catch (const InputError& error) {
      throw InputError(Remark{error.remark().message, locate(text, token.offset)});
    }
  }
  if (fleet.empty() && !may_be_empty) throw InputError(kNoShips());
  return fleet;
}

std::string write_shape(const Shape& shape) {
  if (is_line(shape.outlines().front())) return std::to_string(shape.size());
  for (const int size : kLSizes) {
    if (shape == Shape::equal_l(size)) return 'L' + std::to_string(size);
  }
  return write_drawing(shape);
}

}  // namespace seabattle
