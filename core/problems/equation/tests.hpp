#pragma once

#include <cstdint>
#include <string>

#include "judge/shrinker.hpp"
#include "judge/test_set.hpp"
#include "text/unicode.hpp"

namespace seabattle::equation {

inline std::string random_equation(Scale scale, Random& random) {
  const int least = scale == Scale::kLargest ? 7 : 0;
  const auto digit = [&] { return static_cast<char>('0' + random.between(least, 9)); };
  // Braces, unlike a call, are evaluated from left to right.
  std::string equation{digit(), random.below(2) == 0 ? '+' : '-', digit(), '=', digit()};
  equation[2 * static_cast<std::size_t>(random.below(3))] = 'x';
  return equation;
}

inline void add_cases(TestSet& set) {
  for (const char* input : {"x-2=9\n", "2-x=7\n", "8+x=3\n", "3-8=x\n", "6+7=x\n"}) {
    set.tricky(input);
  }
  // Each place of x with each sign, for an answer above, below and at zero.
  for (const char* input : {"x+7=2\n", "x+4=4\n", "x-3=1\n", "x-0=0\n", "1+x=6\n", "5+x=5\n",
                            "7-x=3\n", "4-x=4\n", "1+2=x\n", "0+0=x\n", "8-3=x\n", "5-5=x\n"}) {
    set.edge(input);
  }
  // The least answer.
  set.edge("9+x=0\n");
  for (const char* input : {"9+9=x\n", "x-9=9\n", "0-9=x\n", "x+9=0\n", "0-x=9\n"}) {
    set.largest(input);
  }
}

inline void shrink_digits(std::string& equation, Shrinker& shrinker) {
  for (char& symbol : equation) {
    if (!is_digit(static_cast<unsigned char>(symbol))) continue;
    std::int64_t digit = symbol - '0';
    shrink_number(digit, 0, shrinker);
    symbol = static_cast<char>('0' + digit);
  }
}

}  // namespace seabattle::equation
