#include "problems/judge_format.hpp"
#include "problems/last_boat/tests.hpp"

namespace seabattle::last_boat {

JudgeFormat judge_format() {
  return {.bounds = {{"rows", kMaxSide}, {"columns", kMaxSide}},
          .input =
              "line N=1..rows M=1..columns\n"
              "field N M .*\n",
          .has_long_numbers = false};
}

}  // namespace seabattle::last_boat
