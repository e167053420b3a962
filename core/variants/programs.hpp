// Turns a family's programs, which the host passes in, into those of one variant.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grid/shape.hpp"
#include "problems/problem.hpp"

namespace seabattle::variants {

// `source` is the family's program `file_name`. It is unchanged without own rules.
std::string variant_program(const Problem& problem, std::string_view file_name, std::string source);

// kC is for C++ too.
enum class Syntax : std::uint8_t { kPython, kC };

// A constant that starts a line of a program, in one of these forms:
//   NAME = value        const TYPE kName = value;        TYPE kName[] = value;
//   #define NAME value
// The old value may take several lines, if it is in brackets.
struct Constant {
  std::string_view name;
  std::string value;
};

std::string bool_literal(bool value, Syntax syntax);

// [a, b] or {a, b}. A list too long for a phone's screen has an item on each line.
std::string list_literal(const std::vector<std::string>& items, Syntax syntax);

// A ship as a list of its rows: ["###", ".#."] or {"###", ".#."}.
std::string drawing_literal(const Shape& shape, Syntax syntax);

}  // namespace seabattle::variants
