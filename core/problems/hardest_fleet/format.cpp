#include "problems/hardest_fleet/solution.hpp"
#include "problems/judge_format.hpp"

namespace seabattle::hardest_fleet {

JudgeFormat judge_format() {
  return {.bounds = {{"rows", kBoard.rows}, {"columns", kBoard.columns}},
          .input =
              "repeat rows\n"
              "  distinct-line columns round=1..rows*columns\n"
              "end\n",
          .checker = "hardest_fleet_checker.cpp"};
}

}  // namespace seabattle::hardest_fleet
