#include "cli/explanation.hpp"

#include <csignal>
#include <cstring>
#include <sstream>

#include "cli/terminal.hpp"
#include "judge/memory_use.hpp"
#include "judge/rules.hpp"

namespace seabattle::cli {
namespace {

constexpr const char* kRecursionAdvice =
    "Check that the recursion ends. If it does, keep your own stack or queue in its place";

// "a, b or c".
std::string list_of(const std::vector<std::string>& names, const char* last_link) {
  std::string text;
  for (const std::string& name : names) {
    if (!text.empty()) text += &name == &names.back() ? last_link : ", ";
    text += escape_for_terminal(name);
  }
  return text;
}

std::string advice_on_segmentation_fault(const Execution& execution, const Program& program) {
  const std::string stack = "stack of " + std::to_string(program.stack_bytes() >> 20) + " MB";
  // The kernel's count of resident memory is approximate.
  const bool is_full = execution.peak_bytes >= 0.95 * static_cast<double>(program.stack_bytes());
  if (is_full) return "Its " + stack + " has most likely overflowed. " + kRecursionAdvice + '.';
  return "Look for an index out of bounds or a bad pointer. Deep recursion or large local arrays "
         "may also have overflowed its " +
         stack + '.';
}

// "the contest’s limit of 16 MB".
std::string name_limit(const ProblemInfo& info, const std::string& amount) {
  return (info.has_source_limits ? "the contest’s limit of " : "our own limit of ") + amount;
}

}  // namespace

long milliseconds(Seconds time) { return static_cast<long>(time.count() * 1000); }

std::string short_decimal(double value) {
  std::ostringstream text;
  text << value;
  return text.str();
}

std::string name_time_limit(const ProblemInfo& info, std::optional<double> chosen) {
  if (chosen) return "the limit of " + short_decimal(*chosen) + " s that --seconds set";
  return name_limit(info, short_decimal(info.seconds) + " s");
}

std::string explain_memory(double peak_bytes, const std::string& test, const Program& program,
                           const ProblemInfo& info) {
  const auto interpreter = program.measure_interpreter();
  const MemoryUse use =
      memory_use(peak_bytes, interpreter ? interpreter->bytes : 0, info.megabytes);
  std::ostringstream text;
  text << "Peak memory: " << use.megabytes << " MB" << (test.empty() ? "" : " on " + test)
       << ", against " << name_limit(info, std::to_string(info.megabytes) + " MB") << ".\n";
  if (interpreter) {
    text << "That leaves out the " << memory_use(interpreter->bytes, 0, info.megabytes).megabytes
         << " MB that “" << escape_for_terminal(interpreter->command) << "” takes.\n";
  }
  if (use.is_over_limit) {
    text << "Warning: the memory is over the limit. That changes no verdict here, but a judge may "
            "reject the program.\n";
  }
  return text.str();
}

std::string explain_end(const Execution& execution, const std::string& time_limit) {
  const std::string code = std::to_string(execution.code);
  switch (execution.end) {
    case Execution::End::kTimeLimit: return "The program was still running at " + time_limit + '.';
    case Execution::End::kOutputLimit:
      return "The output is longer than " + std::to_string(judge_rules::kOutputBytes >> 20) +
             " MB.";
    case Execution::End::kSignal:
      return "The program was ended by signal " + code + " (" + strsignal(execution.code) + ").";
    case Execution::End::kStopped:
    case Execution::End::kUnflushed:
    case Execution::End::kWaiting: return "The judge stopped the program.";
    case Execution::End::kExit: break;
  }
  return "The program exited with code " + code + '.';
}

std::vector<std::string> advice_on(const Execution& execution, const Program& program) {
  std::vector<std::string> advice;
  if (execution.end == Execution::End::kSignal && execution.code == SIGSEGV) {
    advice.push_back(advice_on_segmentation_fault(execution, program));
  } else if (execution.errors.find("RecursionError") != std::string::npos) {
    advice.push_back(std::string(kRecursionAdvice) + ", or call sys.setrecursionlimit.");
  } else if (execution.errors.find("StackOverflowError") != std::string::npos) {
    advice.push_back(std::string(kRecursionAdvice) + ", or start Java with -Xss.");
  }
  if (execution.idle_time > execution.time / 2) {
    advice.push_back("For the last " + std::to_string(milliseconds(execution.idle_time)) +
                     " ms it printed nothing, though its move was due. It may be waiting for input "
                     "that will not come: end each move’s line, flush the output, and then read "
                     "just one reply.");
  }
  return advice;
}

std::string advice_on_files(const Execution& execution, const FileNames& names) {
  std::string text = "The input is in " + list_of(spellings(names.inputs), " and ") +
                     ", and on standard input. The answer is read from " +
                     list_of(spellings(names.outputs), ", ") + " or standard output.";
  if (execution.stray_files.empty()) return text;
  return "The program made " + list_of(execution.stray_files, " and ") +
         ", which the judge does not read. " + text;
}

}  // namespace seabattle::cli
