#include "problems/judge_format.hpp"
#include "problems/l_ships/tests.hpp"

namespace seabattle::l_ships {

JudgeFormat judge_format() {
  return {.bounds = {{"fields", kMaxFields}, {"rows", kMaxSide}, {"columns", kMaxSide}},
          .input =
              "line t=1..fields\n"
              "repeat t\n"
              "  line n=1..rows m=1..columns\n"
              "  field n m .*\n"
              "  require count(*) >= 1 The field that ends here has no ship.\n"
              "end\n",
          .words = "YES NO",
          .has_verdicts = true,
          .has_long_numbers = false};
}

}  // namespace seabattle::l_ships
