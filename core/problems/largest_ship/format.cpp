#include "problems/judge_format.hpp"
#include "problems/largest_ship/tests.hpp"

namespace seabattle::largest_ship {

JudgeFormat judge_format() {
  return {.bounds = {{"side", kMaxSide}, {"ships", kMaxShips}},
          .input =
              "line N=1..side M=1..side K=1..ships\n"
              "repeat K\n"
              "  line r1=1..N c1=1..M r2=r1..N c2=c1..M\n"
              "  apart r1 c1 r2 c2\n"
              "end\n"};
}

}  // namespace seabattle::largest_ship
