#include "problems/common/straight_ships.hpp"
#include "problems/judge_format.hpp"

namespace seabattle::count_ships {

JudgeFormat judge_format() {
  return {.bounds = {{"side", kMaxStraightSide}},
          .input =
              "line n=1..side m=1..side\n"
              "field n m .*\n"
              "no-diagonal *\n"};
}

}  // namespace seabattle::count_ships
