#include "problems/judge_format.hpp"
#include "problems/one_more_ship/tests.hpp"

namespace seabattle::one_more_ship {

JudgeFormat judge_format() {
  return {.bounds = {{"side", kMaxSide}, {"ships", kMaxShips}, {"longest", kMaxLength}},
          .input =
              "line N=1..side M=1..side L=0..ships\n"
              "repeat L\n"
              "  line column=1..M row=1..N length=1..longest vertical=H|V\n"
              "  let bottom row+(length-1)*vertical\n"
              "  let right column+(length-1)*(1-vertical)\n"
              "  require bottom <= N This ship goes past the last row.\n"
              "  require right <= M This ship goes past the last column.\n"
              "  apart row column bottom right\n"
              "end\n"
              "line K=1..longest\n"};
}

}  // namespace seabattle::one_more_ship
