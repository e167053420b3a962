#include "problems/judge_format.hpp"

namespace seabattle::gunner {

// An interactive problem is not exported.
JudgeFormat judge_format() { return {}; }

}  // namespace seabattle::gunner
