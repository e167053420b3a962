// Tells a field with no size line from one that has it.
#pragma once

#include <optional>

#include "formats/alphabet.hpp"
#include "grid/grid.hpp"
#include "text/reader.hpp"

namespace seabattle {

// Whether rows come next, and not a size or a count. They may open with a label or a digit.
bool starts_with_rows(const Reader& reader, const Alphabet& alphabet, bool numbers_follow = false);
// The size of the rows that come next, if they are a table or a rectangle of digits or other marks.
std::optional<Size> measure_unusual_rows(const Reader& reader, const Alphabet& alphabet,
                                         bool numbers_follow = false);

}  // namespace seabattle
