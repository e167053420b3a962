#pragma once

#include <span>
#include <string_view>

#include "problems/problem.hpp"

namespace seabattle {

std::span<const Problem* const> all_problems();

// Throws `unknown-problem`.
const Problem& find_problem(std::string_view id);

}  // namespace seabattle
