#include "cli/explanation.hpp"

#include <csignal>
#include <cstring>
#include <sstream>

#include "cli/terminal.hpp"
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

std::string advice_on_files(const Execution& execution, const FileNames& names) {
  std::string text = "The input is in " + list_of(spellings(names.inputs), " and ") +
                     ", and on standard input. The answer is read from " +
                     list_of(spellings(names.outputs), ", ") + " or standard output.";
  if (execution.stray_files.empty()) return text;
  return "The program made " + list_of(execution.stray_files, " and ") +
         ", which the judge does not read. " + text;
}

}  // namespace

std::string short_decimal(double value) {
  std::ostringstream text;
  text << value;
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
  // Which files a program tried to open is not known, so every failure lists the right ones.
  advice.push_back(advice_on_files(execution, program.files()));
  return advice;
}

}  // namespace seabattle::cli
