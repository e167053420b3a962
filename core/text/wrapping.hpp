#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "text/error.hpp"

namespace seabattle {

struct Content {
  std::size_t begin = 0;
  std::size_t end = 0;
};

// Finds the input inside what was copied along with it: a title such as "Input", and a code fence.
// Each thing passed over gets a note.
Content unwrap(std::string_view text, std::vector<Remark>& notes);

}  // namespace seabattle
