#pragma once

#include <string>
#include <vector>

#include "judge/test_set.hpp"
#include "problems/common/validation.hpp"
#include "variants/rules.hpp"

namespace seabattle::variants::l_ships {

// Whether two allowed ships can meet at a corner on the largest field.
bool can_meet_at_corner(const Rules& rules);

// More than half are legal, if a ship fits. The others have one fault.
Field random_field(const Rules& rules, Size size, Random& random);
Fields random_fields(const Rules& rules, Scale scale, Random& random);

// Legal fields with every shape, and then fields with one fault each.
std::vector<std::string> make_samples(const Rules& rules);

void add_cases(const Rules& rules, TestSet& set);

}  // namespace seabattle::variants::l_ships
