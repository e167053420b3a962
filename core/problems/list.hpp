#pragma once

#include <span>
#include <string_view>

#include "problems/problem.hpp"

namespace seabattle {

std::span<const Problem* const> all_problems();

// By its plain id; see also variants/find_problem.hpp. Throws `unknown-problem`.
const Problem& find_stock_problem(std::string_view id);

}  // namespace seabattle
