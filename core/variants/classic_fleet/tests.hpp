#pragma once

#include <string>

#include "judge/test_set.hpp"
#include "variants/classic_fleet/boards.hpp"

namespace seabattle::variants::classic_fleet {

// A legal board that shows what contact is allowed, and a board with one fault.
std::string make_sample(const BoardMaker& maker);

void add_cases(const BoardMaker& maker, TestSet& set);

}  // namespace seabattle::variants::classic_fleet
