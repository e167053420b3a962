// Shared by the problems whose field has straight ships that do not touch, even at a corner.
// That holds exactly when no two ship cells are diagonal neighbours.
#pragma once

#include <optional>

#include "judge/test_set.hpp"
#include "scene/edit.hpp"
#include "scene/scene.hpp"
#include "text/reader.hpp"

namespace seabattle {

inline constexpr int kMaxStraightSide = 100;

// The first two cells that show a bent ship or a contact, if there is one. O(cells).
std::optional<Mark> find_bend_or_contact(const Field& field);

// Reads n, m and the rows. A bent ship or a contact gives a note.
Field read_straight_ships(Reader& reader, bool numbers_follow = false);

// Throws InputError for a painted cell that would bend a ship or touch another.
void edit_straight_ships(Field& field, const Edit& edit, Random& random);

Field random_straight_ships(Scale scale, Random& random);

// The largest field, with a ship cell wherever the row and the column are multiples of `step`.
Field lattice_field(Cell step);

}  // namespace seabattle
