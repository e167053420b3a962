#include "problems/common/rows.hpp"
#include "problems/judge_format.hpp"

namespace seabattle::sure_hit {

JudgeFormat judge_format() {
  return {.bounds = {{"cells", kMaxRowLength}},
          .input =
              "line n=1..cells a=1..n b=1..n k=0..n\n"
              "field 1 n 01\n"
              "require count(1) == k The number of misses is not k.\n"
              "require room(0,b) >= a The ships do not fit.\n",
          .checker = "sure_hit_checker.cpp"};
}

}  // namespace seabattle::sure_hit
