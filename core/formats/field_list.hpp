// Fields as programs print them: [[0, 1], [1, 0]], ["#.", ".#"], or one list a line.
#pragma once

#include <string_view>
#include <vector>

#include "formats/field_text.hpp"

namespace seabattle {

// Both take valid UTF-8.
bool is_list(std::string_view text);
Field read_field_list(std::string_view text, const Alphabet& alphabet, std::vector<Remark>& notes);

}  // namespace seabattle
