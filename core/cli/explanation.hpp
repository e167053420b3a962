// The sentences in which `seabattle judge` says how a run went.
#pragma once

#include <string>
#include <vector>

#include "cli/program.hpp"

namespace seabattle::cli {

// "1.5", "2".
std::string short_decimal(double value);

// Why a run gave no answer, in one line. `time_limit` names the limit, as in "our limit of 2 s".
std::string explain_end(const Execution& execution, const std::string& time_limit);

// What may have caused a failed run, and what to do.
std::vector<std::string> advice_on(const Execution& execution, const Program& program);

}  // namespace seabattle::cli
