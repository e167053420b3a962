// The sentences in which `seabattle judge` says how a run went.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/program.hpp"
#include "problems/problem.hpp"

namespace seabattle::cli {

// "1.5", "2".
std::string short_decimal(double value);

long milliseconds(Seconds time);

// "our own limit of 2 s". `chosen` is the value of --seconds.
std::string name_time_limit(const ProblemInfo& info, std::optional<double> chosen);

// Whole lines on the peak memory. `test` is the run that had it, or empty if there was only one.
std::string explain_memory(double peak_bytes, const std::string& test, const Program& program,
                           const ProblemInfo& info);

// Why a run gave no answer, in one line. `time_limit` names the limit, as in "our limit of 2 s".
std::string explain_end(const Execution& execution, const std::string& time_limit);

// What may have caused a failed run, and what to do.
std::vector<std::string> advice_on(const Execution& execution, const Program& program);

// The files that the judge gives and reads, and any others that the program made.
std::string advice_on_files(const Execution& execution, const FileNames& names);

}  // namespace seabattle::cli
