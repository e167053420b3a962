// `seabattle judge`: any program against a problem's tests.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/program.hpp"
#include "problems/problem.hpp"

namespace seabattle::cli {

struct JudgeOptions {
  std::vector<std::string> command;
  // The problem's time limit by default.
  std::optional<double> seconds;
  bool first_failure = false;
  bool no_shrink = false;
  bool challenge = false;
};

// The command, with the problem's limits and files.
Program program_of(const ProblemInfo& info, const JudgeOptions& options);

// Prints the verdicts, and says whether every test was passed.
bool judge_program(const Problem& problem, const JudgeOptions& options);

}  // namespace seabattle::cli
