// The inputs of a variant. All take rules whose ship fits in the largest field.
#pragma once

#include <string>
#include <vector>

#include "judge/test_set.hpp"
#include "variants/rules.hpp"

namespace seabattle::variants::last_boat {

inline const Shape& ship_of(const Rules& rules) { return rules.fleet.front().shape; }

// Ships that leave room for the new one in a good share of places.
Field random_ships(const Rules& rules, Size size, Random& random);
Field random_field(const Rules& rules, Scale scale, Random& random);

// An empty field, which shows the turns, and then one that shows the touching rule.
std::vector<std::string> samples(const Rules& rules);
std::string opening(const Rules& rules);

void add_cases(const Rules& rules, TestSet& set);

}  // namespace seabattle::variants::last_boat
