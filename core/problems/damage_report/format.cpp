#include "problems/damage_report/tests.hpp"
#include "problems/judge_format.hpp"

namespace seabattle::damage_report {

JudgeFormat judge_format() {
  return {.bounds = {{"side", kMaxSide}},
          .input =
              "line N=1..side M=1..side\n"
              "field N M -SX\n",
          .token_count = 3};
}

}  // namespace seabattle::damage_report
