// `seabattle judge` for an interactive problem, which has one run and nothing to shrink.
#pragma once

#include "cli/judge.hpp"

namespace seabattle::cli {

// Prints the verdict, and says whether it is OK.
bool judge_interactive_program(const Problem& problem, const JudgeOptions& options);

}  // namespace seabattle::cli
