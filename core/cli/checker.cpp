#include "cli/checker.hpp"

#include <iostream>
#include <optional>

#include "cli/files.hpp"
#include "problems/list.hpp"

namespace seabattle::cli {
namespace {

struct Files {
  std::string input;
  std::string output;
  std::optional<std::string> answer;
  std::optional<std::string> report;
};

struct Outcome {
  Verdict verdict;
  std::string reason;
};

Files assign_files(const Protocol& protocol, const std::vector<std::string>& paths) {
  if (protocol.name == "icpc") {
    if (paths.size() != 3) throw FileError("The call is: INPUT ANSWER FEEDBACK_DIR < OUTPUT");
    return {paths[0], kStandardStream, paths[1], paths[2] + "/judgemessage.txt"};
  }
  if (paths.size() != 2 && paths.size() != 3) throw FileError("The call is: INPUT OUTPUT [ANSWER]");
  return {paths[0], paths[1], paths.size() == 3 ? std::optional(paths[2]) : std::nullopt, {}};
}

Outcome check_files(const Problem& problem, const Files& files) {
  const std::string input = read_file(files.input);
  const auto check = [&](std::string output) -> Outcome {
    const Judgement judgement = problem.check(input, std::move(output));
    const bool bad_input = judgement.verdict == Verdict::kFail;
    return {judgement.verdict,
            (bad_input ? "The input is bad. " : "") + judgement.reason.english()};
  };

  if (files.answer) {
    const Outcome jury = check(read_file(*files.answer));
    if (jury.verdict == Verdict::kFail) return {Verdict::kFail, jury.reason};
    if (jury.verdict != Verdict::kOk) {
      return {Verdict::kFail, "The jury’s answer is bad. " + jury.reason};
    }
  }
  std::string output;
  try {
    output = read_file(files.output);
  } catch (const std::exception& error) {
    // A missing or endless output is the contestant's fault, unless the input is bad too.
    if (Outcome blank = check({}); blank.verdict == Verdict::kFail) return blank;
    return {Verdict::kPresentationError, error.what()};
  }
  return check(std::move(output));
}

}  // namespace

const Protocol& find_protocol(std::string_view name) {
  for (const Protocol& protocol : kProtocols) {
    if (protocol.name == name) return protocol;
  }
  return kProtocols.front();
}

int run_checker(const Protocol& protocol, const std::string& id,
                const std::vector<std::string>& paths) {
  constexpr std::array kWords{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
  const auto line = [&](const Outcome& outcome) {
    return kWords[static_cast<std::size_t>(outcome.verdict)] + outcome.reason + '\n';
  };
  Outcome outcome{Verdict::kFail, {}};
  try {
    const Files files = assign_files(protocol, paths);
    outcome = check_files(find_problem(id), files);
    if (files.report) write_file(*files.report, line(outcome));
  } catch (const std::exception& error) {
    outcome = {Verdict::kFail, error.what()};
  }
  std::cerr << line(outcome);
  return protocol.exit_code(outcome.verdict);
}

}  // namespace seabattle::cli
