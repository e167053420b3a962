#pragma once

#include <memory>

#include "problems/problem.hpp"
#include "variants/rules.hpp"

namespace seabattle::variants::last_boat {

// The ship must fit in the largest field.
std::unique_ptr<Problem> make_problem(const Rules& rules);

}  // namespace seabattle::variants::last_boat
