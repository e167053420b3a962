// Composes a variant's statement from templates, which the host passes in.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "problems/problem.hpp"
#include "variants/rules.hpp"

namespace seabattle::variants {

// One language's flat JSON.
using Texts = std::map<std::string, std::string>;

// For any problem. `templates` holds the stock problem's texts and, for a variant, those of
// core/variants/texts and of the family. The result's keys have no prefix: title, question,
// statement, input, output, credit and invitation, and for a variant also subtitle, which alone
// holds the seed.
Texts problem_texts(const Problem& problem, const Texts& templates);

// A placeholder's name and its value.
struct Argument {
  Argument(std::string_view name, std::string value) : name(name), value(std::move(value)) {}
  Argument(std::string_view name, int value) : name(name), value(std::to_string(value)) {}

  std::string_view name;
  std::string value;
};

// The template `key`, with `{n}` replaced by a value, and `{n|cell|cells}` or
// `{n|клетка|клетки|клеток}` by the form that agrees with it. An argument need not be used.
// Throws std::invalid_argument for a missing template or argument.
std::string fill(const Texts& templates, const std::string& key,
                 const std::vector<Argument>& arguments = {});

// A paragraph that is shown as pictures: "[ships: 1×#### 2×#./##]", or with no counts.
std::string ships_line(const Fleet& fleet, bool with_counts);

// "No two ships may touch, even at a corner."
std::string touching_sentence(const Texts& templates, Touching touching);

}  // namespace seabattle::variants
