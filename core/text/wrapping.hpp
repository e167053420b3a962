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

// Finds the input inside what was copied with it: a title such as "Input", and a code fence. Adds a
// note for each thing skipped.
Content unwrap(std::string_view text, std::vector<Remark>& notes);

}  // namespace seabattle
