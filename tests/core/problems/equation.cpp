#include "support.hpp"

namespace seabattle::test::equation {
namespace {

constexpr std::string_view kId = "equation";

bool holds(const std::string& equation, int x) {
  const auto value = [&](int at) { return equation[at] == 'x' ? x : equation[at] - '0'; };
  return (equation[1] == '+' ? value(0) + value(2) : value(0) - value(2)) == value(4);
}

TEST_CASE("equation: the samples") {
  CHECK(solve(kId, "x+5=7\n") == "2\n");
  CHECK(solve(kId, "3-x=9\n") == "-6\n");
}

TEST_CASE("equation: all 600, by putting the answer back in") {
  for (const std::string form : {"x+a=b", "x-a=b", "a+x=b", "a-x=b", "a+b=x", "a-b=x"}) {
    for (int digits = 0; digits < 100; ++digits) {
      std::string equation = form;
      equation[form.find('a')] = static_cast<char>('0' + digits / 10);
      equation[form.find('b')] = static_cast<char>('0' + digits % 10);
      CAPTURE(equation);
      const int x = std::stoi(solve(kId, equation));
      CHECK(holds(equation, x));
      CHECK(validity_of(kId, equation) == "valid");
      CHECK(verdict_of(kId, equation, std::to_string(x)) == "OK accepted");
      CHECK(verdict_of(kId, equation, std::to_string(x + 1)) == "WA wrong-answer");
    }
  }
}

TEST_CASE("equation: the working") {
  CHECK(scene_of(kId, "3-x=9").working == Rows{"3 − x = 9", "x = 3 − 9", "x = −6"});
  CHECK(scene_of(kId, "3+x=9").working.at(1) == "x = 9 − 3");
  CHECK(scene_of(kId, "x-3=9").working.at(1) == "x = 9 + 3");
  CHECK(scene_of(kId, "3+9=x").working.at(1) == "x = 3 + 9");
}

TEST_CASE("equation: the five characters are format") {
  CHECK(error_of(kId, "y+5=7") == "equation.term 1:1");
  CHECK(error_of(kId, "x*5=7") == "equation.sign 1:2");
  CHECK(error_of(kId, "x+15=7") == "equation.equals 1:4");
  CHECK(error_of(kId, "x+5=") == "equation.short 1:5");
  CHECK(error_of(kId, "x+5=17") == "equation.long 1:6");
  CHECK(error_of(kId, "x+5=7 2") == "left-over 1:7");
  CHECK(error_of(kId, "x+x=7") == "equation.unknown 1:3");
  CHECK(error_of(kId, "2+5=7") == "equation.unknown 1:5");
}

}  // namespace
}  // namespace seabattle::test::equation
