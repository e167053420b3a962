// What the tests share. They speak to the problems in text, as their users do.
#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "variants/find_problem.hpp"

namespace seabattle::test {

using Rows = std::vector<std::string>;

inline constexpr std::string_view kBoat = "last-boat";

// All but the interactive ones.
std::vector<const Problem*> solvable_problems();

// For an interactive problem, the model's output.
std::string solve(std::string_view id, const std::string& input);
Scene scene_of(std::string_view id, const std::string& input, int part = 0);

// Outcomes as short texts, so that a failed comparison shows the whole of one.
// A remark is its code and place: "row-short 3:2".
std::string brief(const Remark& remark);
// The notes that solving gives, separated by commas.
std::string notes_of(std::string_view id, const std::string& input);
// The error that solving gives, or "solved".
std::string error_of(std::string_view id, const std::string& input);
// The error that the strict validator gives, or "valid".
std::string validity_of(std::string_view id, const std::string& input);
// "WA wrong-answer"
std::string verdict_of(std::string_view id, const std::string& input, const std::string& output);
// "fault wrong-shape 0,0 0,1"
std::string brief(const Mark& mark);
// "paint *", "erase" or "none"
std::string brief(const std::optional<Stroke>& stroke);

// The input after the edit. Throws if that is refused.
std::string edited_input(const Problem& problem, const std::string& input, const Edit& edit);

struct Shrunk {
  std::string input;
  int runs = 0;
  bool minimal = false;
};

using Fails = std::function<bool(const std::string&)>;

// The clock stands still, so only the limit on runs can stop these early.
Shrunk shrink_with(const NextCandidate& next, const std::string& input, const Fails& fails);
Shrunk shrink_for(const Problem& problem, const std::string& input, const Fails& fails);
// The candidates for an input that is one number.
std::optional<Candidate> smaller_number(const std::string& text, int from);

// Each row on a line.
std::string lines(const Rows& rows);
// The same under a size line.
std::string sized(const Rows& rows);
// The 4×4 field with a ship on each set bit of `mask`.
Rows small_field(unsigned mask);
Rows random_field(Size size, int percent_of_ships, Random& random);
// A 10×10 order, row after row, except that the cell number `last` is shot last.
std::string order_ending_at(int last);

}  // namespace seabattle::test
