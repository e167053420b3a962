#pragma once

#include <memory>

#include "problems/problem.hpp"
#include "variants/rules.hpp"

namespace seabattle::variants::hardest_fleet {

// Throws InputError if the fleet does not fit, or the model programs would be too slow.
std::unique_ptr<Problem> make_problem(const Rules& rules);

}  // namespace seabattle::variants::hardest_fleet
