#include "problems/judge_format.hpp"
#include "problems/solitaire/places.hpp"

namespace seabattle::solitaire {

JudgeFormat judge_format() {
  return {.bounds = {{"side", kMaxSide}, {"ships", kMaxShips}},
          .input =
              "line n=1..side m=1..side k=1..ships\n"
              "list k length=1..side\n"
              "list n row_sum=0..m\n"
              "list m column_sum=0..n\n"
              "field n m .o#@<>^v+\n",
          .validator = "solitaire_validator.cpp",
          .checker = "solitaire_checker.cpp"};
}

}  // namespace seabattle::solitaire
