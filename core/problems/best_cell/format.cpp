#include "problems/best_cell/tests.hpp"
#include "problems/judge_format.hpp"

namespace seabattle::best_cell {

JudgeFormat judge_format() {
  return {.bounds = {{"side", kMaxSide}},
          .input =
              "line n=1..side k=1..n\n"
              "field n n .#\n",
          .checker = "best_cell_checker.cpp"};
}

}  // namespace seabattle::best_cell
