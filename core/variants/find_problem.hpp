#pragma once

#include <string_view>

#include "problems/list.hpp"

namespace seabattle {

// A stock problem or a variant, which stays valid for good. Throws InputError with the reason.
const Problem& find_problem(std::string_view id);

}  // namespace seabattle
