#include "problems/classic_fleet/tests.hpp"
#include "problems/judge_format.hpp"

namespace seabattle::classic_fleet {

JudgeFormat judge_format() {
  return {.bounds = {{"boards", kMaxBoards}, {"rows", kBoard.rows}, {"columns", kBoard.columns}},
          .input =
              "line n=1..boards\n"
              "repeat n\n"
              "  gap\n"
              "  field rows columns 0*\n"
              "end\n",
          .words = "YES NO",
          .has_verdicts = true};
}

}  // namespace seabattle::classic_fleet
