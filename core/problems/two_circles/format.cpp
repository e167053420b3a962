#include "problems/judge_format.hpp"
#include "problems/two_circles/tests.hpp"

namespace seabattle::two_circles {

JudgeFormat judge_format() {
  return {.bounds = {{"reach", kMaxCoordinate}, {"radius", kMaxRadius}},
          .input =
              "repeat 2\n"
              "  line x=-reach..reach y=-reach..reach r=1..radius\n"
              "end\n",
          .words = "YES NO"};
}

}  // namespace seabattle::two_circles
