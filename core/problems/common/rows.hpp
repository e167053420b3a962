// Shared by the problems about a Row.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "grid/row.hpp"
#include "judge/shrinker.hpp"
#include "judge/test_set.hpp"
#include "scene/edit.hpp"
#include "scene/overview.hpp"
#include "text/reader.hpp"

namespace seabattle {

inline constexpr int kMaxRowLength = 200'000;

inline constexpr MessageTemplate kRowLength{"setting.cells", "Cells in the row"};

// A statement's letters for the row's length, the number of ships and the length of one.
using RowNames = std::array<std::string_view, 3>;

// Reads those three numbers.
Row read_row(Reader& reader, const RowNames& names, Touching touching);
std::string write_row(const Row& row);
// A line of cells, counted from 1. Nothing if there are none.
std::string write_cells(std::vector<std::int64_t> cells);
std::vector<Parameter> parameters_of(Row& row, const RowNames& names);

// Fails unless the ships fit among the first `misses` shots.
void require_room(const Row& row, std::int64_t misses, const Reader& reader, std::size_t offset);

// Adds or removes shots, or drops those that a shorter row has no cell for.
void edit_row(Row& row, const Edit& edit);

// Draws the row's ships between the first `misses` shots, unless the overview is scaled down.
void draw_hidden_ships(Overview& overview, const Row& row, std::int64_t misses);

// Describes a cell of the row after the first `misses` shots.
std::optional<Mark> describe_gap(const Row& row, std::int64_t misses, Cell cell);

// A row with one ship, and no shots yet.
Row random_row(Scale scale, Random& random);

// Drops cells, shots and ships, and shortens the ships. The ships may then not fit.
void shrink_row(Row& row, Shrinker& shrinker);

}  // namespace seabattle
