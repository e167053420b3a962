#pragma once

// A checker's talk with the judge.
//
//   ICPC     check INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT
//   testlib  check [--testset T] [--group G] INPUT OUTPUT ANSWER [REPORT [-appes]]
//   ejudge   check INPUT OUTPUT ANSWER [...]     when compiled with -DEJUDGE

#include <cctype>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "package/sources/judge.hpp"
#include "package/sources/tokens.hpp"

// Throws a Rejection unless the output is right.
using Check = void (*)(Tokens& input, Tokens& output, Tokens& answer);

[[noreturn]] inline void wrong_answer(const std::string& reason) {
  throw Rejection(kWrongAnswer, reason);
}

inline std::string lower_case(std::string text) {
  for (char& symbol : text) {
    symbol = static_cast<char>(std::tolower(static_cast<unsigned char>(symbol)));
  }
  return text;
}

struct Call {
  std::string input;
  std::string output;
  std::string answer;
  // Empty for none.
  std::string report;
  bool is_xml;
};

inline Call read_call(int argc, char** argv) {
  std::vector<std::string> words;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    const std::string flag = word.substr(0, word.find('='));
    if (flag != "--testset" && flag != "--group") {
      words.push_back(word);
    } else if (flag == word) {
      ++i;
    }
  }
  // ICPC's flags are for its default validator. ejudge's info file must not be taken for a report.
  if ((kIsIcpc || kIsEjudge) && words.size() > 3) words.resize(3);
  const bool is_xml =
      words.size() == 5 && (lower_case(words[4]) == "-appes" || lower_case(words[4]) == "-xml");
  if (is_xml) words.pop_back();

  // A mistyped flag must not pass for a missing output, which is the contestant's fault.
  bool has_flag = false;
  for (const std::string& word : words) has_flag = has_flag || (word.size() > 1 && word[0] == '-');
  if (words.size() < 3 || words.size() > 4 || has_flag) {
    throw std::runtime_error(kIsIcpc ? "The call is: INPUT ANSWER FEEDBACK_DIR < OUTPUT"
                                     : "The call is: INPUT OUTPUT ANSWER [REPORT [-appes]]");
  }
  if (kIsIcpc) return {words[0], "-", words[1], words[2] + "/judgemessage.txt", false};
  return {words[0], words[1], words[2], words.size() == 4 ? words[3] : "", is_xml};
}

struct Outcome {
  Verdict verdict;
  std::string reason;
};

inline Outcome check_files(Check check, const Call& call) {
  const std::string bad_answer = "The jury's answer is bad. ";
  // A file that cannot be read is a failure, until the turn of the contestant's output.
  Verdict for_error = kFail;
  try {
    const Tokens input(read_file(call.input), kFail, "The input is bad. ");
    const Tokens answer(read_file(call.answer), kFail, bad_answer);
    const auto run = [&](Tokens output) {
      Tokens unread_input = input;
      Tokens unread_answer = answer;
      check(unread_input, output, unread_answer);
    };
    try {
      run(answer);
    } catch (const Rejection& rejection) {
      return {kFail, (rejection.verdict == kFail ? "" : bad_answer) + rejection.what()};
    }
    for_error = kPresentationError;
    std::string output = read_file(call.output);
    for_error = kFail;
    run(Tokens(std::move(output), kPresentationError, ""));
    return {kOk, "The answer is right."};
  } catch (const Rejection& rejection) {
    return {rejection.verdict, rejection.what()};
  } catch (const std::exception& error) {
    return {for_error, error.what()};
  }
}

inline std::string line_of(const Outcome& outcome) {
  const char* const words[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
  return words[outcome.verdict] + outcome.reason + '\n';
}

inline std::string xml_of(const Outcome& outcome) {
  const char* const names[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  std::string xml = R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")";
  xml.append(names[outcome.verdict]).append("\">");
  for (const char symbol : outcome.reason) {
    if (symbol == '<' || symbol == '>' || symbol == '&') {
      xml += "&#" + std::to_string(symbol) + ';';
    } else {
      xml += symbol >= ' ' && symbol <= '~' ? symbol : '?';
    }
  }
  return xml + "</result>\n";
}

inline void write_report(const Call& call, const Outcome& outcome) {
  const std::string text = kIsIcpc       ? line_of(outcome)
                           : call.is_xml ? xml_of(outcome)
                                         : outcome.reason + '\n';
  std::FILE* file = std::fopen(call.report.c_str(), "wb");
  const bool is_written = file != nullptr && std::fputs(text.c_str(), file) >= 0;
  const bool is_closed = file != nullptr && std::fclose(file) == 0;
  if (!is_written || !is_closed) throw std::runtime_error("Cannot write " + call.report + '.');
}

// Returns the exit code.
inline int run_checker(Check check, int argc, char** argv) {
  try {
    const Call call = read_call(argc, argv);
    const Outcome outcome = check_files(check, call);
    if (!call.report.empty()) write_report(call, outcome);
    std::fputs(line_of(outcome).c_str(), stderr);
    return exit_code(outcome.verdict);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "FAIL %s\n", error.what());
    return exit_code(kFail);
  }
}
