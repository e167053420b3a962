// What the problems about a Sea do alike.
#pragma once

#include <optional>

#include "grid/sea.hpp"
#include "judge/shrinker.hpp"
#include "scene/chart.hpp"
#include "scene/edit.hpp"
#include "text/reader.hpp"

namespace seabattle {

// Reads N, M and the number of ships, which are left for the problem to read.
Sea read_sea(Reader& reader, int max_side, std::string_view ships_name, int max_ships);
// The line of those three.
std::string write_sizes(const Sea& sea);

// Reads a row or a column, from 1 to `last`, which is one of the sea's sizes.
Number read_coordinate(Reader& reader, std::string_view name, std::int64_t last, const Sea& sea);
// The likely cause of a row or column that is off the board, if the other side is long enough.
std::optional<Message> suggest_swap(const Sea& sea, std::int64_t coordinate);

// The ships, each in its zone.
Chart draw_sea(const Sea& sea);

// What to say of a square of the sea's chart. Nothing for one of free water.
std::optional<Mark> describe_taken(const Sea& sea, Cell cell);

// Adds a rectangle, removes the ships on a cell, resizes or clears. A random example has ships that
// fit in `largest`.
void edit_sea(Sea& sea, const Edit& edit, Size largest, Random& random);

// Drops ships, cuts off the edges, and shortens ships.
void shrink_sea(Sea& sea, Shrinker& shrinker);

}  // namespace seabattle
