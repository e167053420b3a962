#include "problems/judge_format.hpp"
#include "text/reader.hpp"

namespace seabattle::row_fleet {

JudgeFormat judge_format() {
  return {.bounds = {{"cells", kMaxNumber}}, .input = "line n=0..cells\n"};
}

}  // namespace seabattle::row_fleet
