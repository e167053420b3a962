#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "text/error.hpp"

namespace seabattle {

struct Content {
  std::size_t begin = 0;
  std::size_t end = 0;
  // True if the output may follow the input with no heading between them.
  bool output_follows = false;
};

// Finds the input inside what was copied with it: a title such as "Input", a code fence, and the
// sample's output. Adds a note for each thing skipped.
Content unwrap(std::string_view text, std::vector<Remark>& notes);

}  // namespace seabattle
