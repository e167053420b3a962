#include "cli/checker.hpp"

#include <iostream>
#include <optional>

#include "cli/checker_call.hpp"
#include "cli/files.hpp"
#include "text/decode.hpp"
#include "text/unicode.hpp"
#include "variants/find_problem.hpp"

namespace seabattle::cli {
namespace {

struct Outcome {
  Verdict verdict;
  std::string reason;
};

Outcome check_files(const Problem& problem, const CheckerFiles& files) {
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

std::string line_of(const Outcome& outcome) {
  constexpr std::array kWords{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
  return kWords[static_cast<std::size_t>(outcome.verdict)] + outcome.reason + '\n';
}

// The result is ASCII, and so valid in whatever encoding a judge reads it.
std::string escape_for_xml(std::string bytes) {
  constexpr char32_t kReplacement = 0xFFFD;
  const std::string text = decode(std::move(bytes));
  std::string escaped;
  for (std::size_t at = 0; at < text.size();) {
    char32_t symbol = next_code_point(text, at);
    // XML cannot hold these even as references.
    if (symbol < ' ' || symbol == 0xFFFE || symbol == 0xFFFF) symbol = kReplacement;
    if (symbol == '<') {
      escaped += "&lt;";
    } else if (symbol == '>') {
      escaped += "&gt;";
    } else if (symbol == '&') {
      escaped += "&amp;";
    } else if (symbol > '~') {
      escaped += "&#" + std::to_string(symbol) + ';';
    } else {
      escaped += static_cast<char>(symbol);
    }
  }
  return escaped;
}

std::string report_of(const Outcome& outcome, ReportFormat format) {
  constexpr std::array kOutcomes{"accepted", "wrong-answer", "presentation-error", "fail"};
  if (format == ReportFormat::kVerdictAndReason) return line_of(outcome);
  if (format == ReportFormat::kReason) return outcome.reason + '\n';
  return std::string(R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")") +
         kOutcomes[static_cast<std::size_t>(outcome.verdict)] + "\">" +
         escape_for_xml(outcome.reason) + "</result>\n";
}

Outcome outcome_or_failure(const auto& find_outcome) {
  try {
    return find_outcome();
  } catch (const std::exception& error) {
    return {Verdict::kFail, error.what()};
  }
}

}  // namespace

const Protocol& find_protocol(std::string_view name) {
  for (const Protocol& protocol : kProtocols) {
    if (protocol.name == name) return protocol;
  }
  return kProtocols.front();
}

int run_checker(const Protocol& protocol, const std::string& id,
                const std::vector<std::string>& words) {
  const Outcome reported = outcome_or_failure([&] {
    const CheckerFiles files = read_checker_call(protocol.naming, words);
    // A failure goes into the report too.
    Outcome outcome = outcome_or_failure([&] { return check_files(find_problem(id), files); });
    if (files.report) write_file(*files.report, report_of(outcome, files.report_format));
    return outcome;
  });
  std::cerr << line_of(reported);
  return protocol.exit_code(reported.verdict);
}

}  // namespace seabattle::cli
