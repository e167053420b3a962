#include "problems/judge_format.hpp"

namespace seabattle::equation {

JudgeFormat judge_format() {
  return {.input =
              "characters 0123456789x +- 0123456789x = 0123456789x\n"
              "require count(x) == 1 Exactly one of the three numbers must be x.\n",
          .has_long_numbers = false};
}

}  // namespace seabattle::equation
