// Shared by the problems about a RectangleBoard.
#pragma once

#include <optional>

#include "grid/rectangle_board.hpp"
#include "judge/shrinker.hpp"
#include "scene/edit.hpp"
#include "scene/overview.hpp"
#include "text/reader.hpp"

namespace seabattle {

// Reads N, M and the number of ships. The caller reads the ships.
RectangleBoard read_rectangle_board(Reader& reader, int max_side, std::string_view ships_name,
                                    Range ship_count);
// Writes N, M and the number of ships.
std::string write_sizes(const RectangleBoard& board);

// Whether `ship`, an element of `board.ships`, touches or overlaps an earlier one. Always false in
// a list of more than `max_ships`: asking for every ship is quadratic, and that list has a note.
bool touches_earlier(const RectangleBoard& board, const Rectangle& ship, int max_ships);

// Reads a row or a column, from 1 to `last`, which is one of the board's sizes.
Number read_coordinate(Reader& reader, std::string_view name, std::int64_t last,
                       const RectangleBoard& board);
// The likely cause of a row or column that is off the board, if the other side is long enough.
std::optional<Message> suggest_swap(const RectangleBoard& board, std::int64_t coordinate);

// The ships, each in its zone.
Overview draw_rectangle_board(const RectangleBoard& board);

// Describes a cell in a ship or in its zone. Nothing for free water.
std::optional<Mark> describe_taken(const RectangleBoard& board, Cell cell);

// Adds a rectangle, removes the ships on a cell, resizes or clears. A random example has ships that
// fit in `largest`. Throws InputError for a rectangle that would cover or touch a ship.
void edit_rectangle_board(RectangleBoard& board, const Edit& edit, Size largest, Random& random);

// Drops ships, cuts off the edges, and shortens ships.
void shrink_rectangle_board(RectangleBoard& board, Shrinker& shrinker);

}  // namespace seabattle
