#include "problems/common/rows.hpp"
#include "problems/judge_format.hpp"

namespace seabattle::caught_cheating {

JudgeFormat judge_format() {
  return {.bounds = {{"cells", kMaxRowLength}},
          .input =
              "line n=1..cells k=1..n a=1..n\n"
              "require (n+1)/(a+1) >= k The ships do not fit.\n"
              "line m=1..n\n"
              "distinct-line m x=1..n\n"};
}

}  // namespace seabattle::caught_cheating
