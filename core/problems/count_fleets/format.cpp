#include "problems/count_fleets/tests.hpp"
#include "problems/judge_format.hpp"

namespace seabattle::count_fleets {

JudgeFormat judge_format() {
  return {.bounds = {{"side", kMaxSide},
                     {"max_a", kMaxShips[0]},
                     {"max_b", kMaxShips[1]},
                     {"max_c", kMaxShips[2]},
                     {"max_d", kMaxShips[3]}},
          .input =
              "line n=1..side m=1..side\n"
              "field n m .o\n"
              "line a=0..max_a b=0..max_b c=0..max_c d=0..max_d\n"};
}

}  // namespace seabattle::count_fleets
