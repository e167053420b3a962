// Helpers for building scenes.
#pragma once

#include <cstddef>

#include "grid/bit_grid.hpp"
#include "grid/validation.hpp"
#include "scene/scene.hpp"

namespace seabattle {

inline constexpr MessageTemplate kWaterCell{"cell-water", "Water."};

// More would be of no use to a reader.
inline constexpr std::size_t kMaxFaultsShown = 50;

// As many of `cells` as one mark may hold.
std::vector<Cell> first_cells(std::span<const Cell> cells);

// A scene with its answer, and as yet no board.
Scene answer_scene(Editor editor, std::string answer, Message summary);

Board empty_board(Size size);

// Ships and water. O(cells).
Board draw_field(const Field& field);

// Gives a look to every cell of `field` that holds `cell`. O(cells).
void draw_cells(Board& board, const Field& field, char cell, Look look);

// Highlights the cells where a ship fits. O(cells).
void draw_places(Board& board, const BitGrid& places);

// Puts the field on the scene with each ship's size and each fault. O(cells).
void draw_validation(Scene& scene, const Field& field, const Validation& validation);

// Describes a cell of a validated field.
Mark inspect_validation(const Validation& validation, Cell cell);

}  // namespace seabattle
