#include "problems/common/straight_ships.hpp"
#include "problems/judge_format.hpp"

namespace seabattle::referee {

JudgeFormat judge_format() {
  return {.bounds = {{"side", kMaxStraightSide}},
          .input =
              "line n=1..side m=1..side\n"
              "field n m .*\n"
              "no-diagonal *\n"
              "line q=0..n*m\n"
              "repeat q\n"
              "  line row=1..n column=1..m\n"
              "  distinct row column\n"
              "end\n",
          .words = "miss hit sunk",
          .token_count = JudgeFormat::kAnyCount};
}

}  // namespace seabattle::referee
