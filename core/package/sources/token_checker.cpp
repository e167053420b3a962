// The checker of a problem with one right output: it compares the output's tokens with the jury's.

#include <algorithm>
#include <string>
#include <vector>

#include "package/sources/checker.hpp"

// The words that an answer is made of, in any letter case. With none, it is made of numbers.
constexpr const char* kWords = "";
// How many tokens an answer has, or -1 for any number.
constexpr int kTokenCount = 1;
// Whether an answer is a series of verdicts, each a word and perhaps a list of numbers.
constexpr bool kHasVerdicts = false;
// Whether a number past 64 bits is a wrong answer, and not a malformed one.
constexpr bool kHasLongNumbers = true;

using List = std::vector<std::string>;

// A word is returned as kWords spells it.
std::string read_token(Tokens& tokens) {
  const std::string words = kWords;
  if (words.empty()) return tokens.number(kHasLongNumbers);
  const std::string token = tokens.next();
  const std::size_t at = lower_case(' ' + words + ' ').find(' ' + lower_case(token) + ' ');
  if (at == std::string::npos) {
    tokens.fail("One of " + quote(words) + " should be here, not " + quote(token) + '.');
  }
  return words.substr(at, token.size());
}

// Also true for a malformed number, such as "+4" or "4.0".
bool number_follows(const Tokens& tokens) {
  const std::string token = tokens.peek();
  if (token.empty()) return false;
  const bool has_sign = token.size() > 1 && (token[0] == '-' || token[0] == '+');
  return is_digit(token[0]) || (has_sign && std::all_of(token.begin() + 1, token.end(), is_digit));
}

// One number or more.
std::string read_numbers(Tokens& tokens) {
  std::string numbers = tokens.number(kHasLongNumbers);
  while (number_follows(tokens)) numbers += ' ' + tokens.number(kHasLongNumbers);
  return numbers;
}

void compare(const std::string& what, std::size_t number, const std::string& expected,
             const std::string& found) {
  if (found == expected) return;
  wrong_answer(what + ' ' + std::to_string(number) + " should be " + quote(expected) + ", not " +
               quote(found) + '.');
}

// The first wrong verdict ends the check, as the form of all that follows may depend on it.
void check_verdicts(Tokens& output, Tokens& answer) {
  for (std::size_t verdict = 1; verdict == 1 || !answer.at_end(); ++verdict) {
    const std::string word = read_token(answer);
    compare("Verdict", verdict, word, read_token(output));
    if (!number_follows(answer)) continue;
    const std::string numbers = read_numbers(answer);
    compare("The list after verdict", verdict, numbers, read_numbers(output));
  }
  output.finish();
}

// The whole output is read first, so that a malformed one is never called wrong.
void check_tokens(Tokens& output, Tokens& answer) {
  List expected;
  for (int i = 0; kTokenCount < 0 ? !answer.at_end() : i < kTokenCount; ++i) {
    expected.push_back(read_token(answer));
  }
  answer.finish();
  List found;
  while (found.size() < expected.size()) found.push_back(read_token(output));
  output.finish();
  for (std::size_t i = 0; i < found.size(); ++i) compare("Token", i + 1, expected[i], found[i]);
}

void check(Tokens& /*input*/, Tokens& output, Tokens& answer) {
  (kHasVerdicts ? check_verdicts : check_tokens)(output, answer);
}

int main(int argc, char** argv) { return run_checker(check, argc, argv); }
