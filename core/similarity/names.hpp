#pragma once

#include "similarity/tokens.hpp"

namespace seabattle::similarity {

// Replaces each of the program's own names by its number in the order of first use, with an empty
// text. Keywords and library names stay.
Tokens number_names(Syntax syntax, const Tokens& tokens);

}  // namespace seabattle::similarity
