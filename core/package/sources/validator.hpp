#pragma once

// The input validator. It holds the standard input to kFormat, and ignores its arguments.
//
// The format is strict: one space between two values, and no other blanks. Only CRLF and a missing
// last line end are tolerated. Each line of kFormat is a clause:
//
//   let NAME X                  names a number
//   line VALUE...               a line; a value is NAME=X..Y, or NAME=A|B for a letter, from 0
//   list X VALUE                a line of X such numbers
//   distinct-line X VALUE       the same, and none of them is ever repeated
//   field X Y CELLS             X lines of Y characters, each one of CELLS
//   characters CELLS...         a line with one character from each set; it is a field too
//   repeat X ... end            the clauses between them, X times
//   gap                         an empty line, on each pass of a repeat but the first
//   require X <= Y REASON...    also >= and ==
//   distinct X...               these numbers differ from those of each earlier pass
//   apart TOP LEFT BOTTOM RIGHT this rectangle touches no earlier one, even at a corner
//   no-diagonal CELL            no two such cells of the last field are diagonal neighbours
//
// X and Y are made of numbers, names, + - * / and brackets, with no spaces. In the last field,
// count(CELL) counts such cells, and room(CELL,X) the runs of X of them that fit along its rows.

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <exception>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "package/sources/judge.hpp"

constexpr const char* kFormat = "line n=1..9";

using Words = std::vector<std::string>;

inline Words split(const std::string& text, char separator) {
  Words words(1);
  for (const char symbol : text) {
    if (symbol != separator) {
      words.back() += symbol;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

// What has been read so far.
struct Values {
  std::map<std::string, long long> numbers;
  Words field;
};

// Evaluates an expression by recursive descent.
class Expression {
 public:
  Expression(std::string text, const Values& values) : text_(std::move(text)), values_(values) {}

  long long sum() {
    long long value = product();
    while (text_[at_] == '+' || text_[at_] == '-') {
      const bool adds = text_[at_++] == '+';
      value += adds ? product() : -product();
    }
    return value;
  }

 private:
  long long product() {
    long long value = factor();
    while (text_[at_] == '*' || text_[at_] == '/') {
      const bool multiplies = text_[at_++] == '*';
      value = multiplies ? value * factor() : value / factor();
    }
    return value;
  }

  long long factor() {
    if (skip('-')) return -factor();
    std::string name;
    while (std::isalnum(text_[at_]) != 0 || text_[at_] == '_') name += text_[at_++];
    if (!skip('(')) return is_digit(name[0]) ? std::stoll(name) : values_.numbers.at(name);
    const char cell = name.empty() ? '\0' : text_[at_++];
    const long long inner = name.empty() || skip(',') ? sum() : 1;
    skip(')');
    return name.empty() ? inner : count_runs(cell, inner);
  }

  long long count_runs(char cell, long long length) const {
    long long runs = 0;
    for (const std::string& row : values_.field) {
      long long run = 0;
      for (const char found : row) {
        run = found == cell ? run + 1 : 0;
        if (run > 0 && run % length == 0) ++runs;
      }
    }
    return runs;
  }

  bool skip(char symbol) {
    if (text_[at_] != symbol) return false;
    ++at_;
    return true;
  }

  std::string text_;
  const Values& values_;
  std::size_t at_ = 0;
};

struct InvalidInput : std::runtime_error {
  InvalidInput(std::size_t line, const std::string& reason)
      : std::runtime_error("Line " + std::to_string(line) + ": " + reason) {}
};

class Validator {
 public:
  explicit Validator(std::string input) : input_(std::move(input)) {
    for (const std::string& line : split(kFormat, '\n')) clauses_.push_back(split(line, ' '));
  }

  void run() {
    run_clauses(0, clauses_.size(), 0);
    if (at_ < input_.size()) throw InvalidInput(line_ + 1, "The input should end before this.");
  }

 private:
  using Numbers = std::vector<long long>;

  [[noreturn]] void fail(const std::string& reason) const { throw InvalidInput(line_, reason); }

  long long evaluate(const std::string& text) const { return Expression(text, values_).sum(); }

  Numbers evaluate_all(const Words& texts) const {
    Numbers numbers;
    for (const std::string& text : texts) numbers.push_back(evaluate(text));
    return numbers;
  }

  // A repeat may not hold another.
  void run_clauses(std::size_t first, std::size_t end, long long pass) {
    for (std::size_t i = first; i < end; ++i) {
      const Words& clause = clauses_[i];
      if (clause[0] != "repeat") {
        run_clause(clause[0], Words(clause.begin() + 1, clause.end()), pass);
        continue;
      }
      const std::size_t body = i + 1;
      while (clauses_.at(i)[0] != "end") ++i;
      const long long passes = evaluate(clause.at(1));
      for (long long inner = 0; inner < passes; ++inner) run_clauses(body, i, inner);
    }
  }

  void run_clause(const std::string& name, const Words& words, long long pass) {
    if (name == "let") {
      values_.numbers[words.at(0)] = evaluate(words.at(1));
    } else if (name == "line") {
      const Words tokens = read_tokens(words.size());
      for (std::size_t i = 0; i < words.size(); ++i) read_value(words[i], tokens[i]);
    } else if (name == "list" || name == "distinct-line") {
      read_list(words, name != "list");
    } else if (name == "field") {
      values_.field.clear();
      const Words cells(static_cast<std::size_t>(evaluate(words.at(1))), words.at(2));
      for (long long row = evaluate(words.at(0)); row > 0; --row) read_row(cells);
    } else if (name == "characters") {
      values_.field.clear();
      read_row(words);
    } else if (name == "gap") {
      if (pass > 0 && !read_line().empty()) fail("This line should be empty.");
    } else if (name == "require") {
      check_condition(words);
    } else if (name == "distinct") {
      require_distinct(evaluate_all(words));
    } else if (name == "apart") {
      require_apart(evaluate_all(words));
    } else if (name == "no-diagonal") {
      require_no_diagonal(words.at(0)[0]);
    } else {
      throw std::logic_error("The format has an unknown clause: " + name);
    }
  }

  std::string read_line() {
    ++line_;
    if (at_ >= input_.size()) fail("This line is missing.");
    const std::size_t end = std::min(input_.find('\n', at_), input_.size());
    std::string line = input_.substr(at_, end - at_);
    if (end < input_.size() && !line.empty() && line.back() == '\r') line.pop_back();
    at_ = end + 1;
    return line;
  }

  Words read_tokens(unsigned long long count) {
    const std::string line = read_line();
    Words tokens = split(line, ' ');
    if (tokens.size() != count) {
      fail("The number of values is " + std::to_string(tokens.size()) + ", and should be " +
           std::to_string(count) + '.');
    }
    if (line[0] == ' ' || line.back() == ' ' || line.find("  ") != std::string::npos) {
      fail("There is an extra space.");
    }
    return tokens;
  }

  void read_list(const Words& words, bool is_distinct) {
    for (const std::string& token : read_tokens(evaluate(words.at(0)))) {
      const long long value = read_value(words.at(1), token);
      if (is_distinct) require_distinct({value});
    }
  }

  long long read_value(const std::string& description, const std::string& token) {
    const std::string name = description.substr(0, description.find('='));
    const std::string allowed = description.substr(name.size() + 1);
    const std::size_t dots = allowed.find("..");
    if (dots == std::string::npos) {
      const Words letters = split(allowed, '|');
      const auto letter = std::find(letters.begin(), letters.end(), token);
      if (letter == letters.end()) fail(allowed + " should be here, not " + quote(token) + '.');
      return values_.numbers[name] = letter - letters.begin();
    }
    if (!is_plain_number(token)) {
      fail(name + " should be a plain whole number, not " + quote(token) + '.');
    }
    const long long low = evaluate(allowed.substr(0, dots));
    const long long high = evaluate(allowed.substr(dots + 2));
    if (!is_plain_integer(token) || std::stoll(token) < low || std::stoll(token) > high) {
      fail(name + " should be from " + std::to_string(low) + " to " + std::to_string(high) +
           ", not " + quote(token) + '.');
    }
    return values_.numbers[name] = std::stoll(token);
  }

  // `cells` holds the characters that each column may have.
  void read_row(const Words& cells) {
    const std::string row = read_line();
    for (std::size_t i = 0; i < row.size() && i < cells.size(); ++i) {
      if (cells[i].find(row[i]) != std::string::npos) continue;
      fail("Character " + std::to_string(i + 1) + " should be one of " + quote(cells[i]) +
           ", not " + quote(row.substr(i, 1)) + '.');
    }
    if (row.size() != cells.size()) {
      fail("The length is " + std::to_string(row.size()) + ", and should be " +
           std::to_string(cells.size()) + '.');
    }
    values_.field.push_back(row);
  }

  void check_condition(const Words& words) const {
    const long long left = evaluate(words.at(0));
    const long long right = evaluate(words.at(2));
    if (left == right || words[1] == (left < right ? "<=" : ">=")) return;
    std::string reason = words.at(3);
    for (std::size_t i = 4; i < words.size(); ++i) reason += ' ' + words[i];
    fail(reason);
  }

  void require_distinct(const Numbers& numbers) {
    if (seen_.insert(numbers).second) return;
    std::string text;
    for (const long long number : numbers) text += std::to_string(number) + ' ';
    fail(text + "is given a second time.");
  }

  void require_apart(const Numbers& ship) {
    for (const Numbers& other : rectangles_) {
      const auto meets = [&](int axis) {
        return ship.at(axis) <= other.at(axis + 2) + 1 && other.at(axis) <= ship.at(axis + 2) + 1;
      };
      if (meets(0) && meets(1)) fail("This ship touches an earlier one.");
    }
    rectangles_.push_back(ship);
  }

  void require_no_diagonal(char cell) const {
    const Words& field = values_.field;
    for (std::size_t row = 1; row < field.size(); ++row) {
      const std::string above = ' ' + field[row - 1] + ' ';
      for (std::size_t column = 0; column < field[row].size(); ++column) {
        if (field[row][column] != cell || (above[column] != cell && above[column + 2] != cell)) {
          continue;
        }
        throw InvalidInput(
            line_ - field.size() + row + 1,
            "The ship in column " + std::to_string(column + 1) + " is bent or touches another.");
      }
    }
  }

  std::vector<Words> clauses_;
  std::string input_;
  std::size_t at_ = 0;
  // The last line that was read, counted from 1.
  std::size_t line_ = 0;
  Values values_;
  std::set<Numbers> seen_;
  std::vector<Numbers> rectangles_;
};

// Returns the exit code. `check_promise`, if there is one, gets an input that is in the format, and
// throws InvalidInput to refuse it.
inline int run_validator(void (*check_promise)(const std::string&)) {
  try {
    const std::string input = read_file("-");
    Validator(input).run();
    if (check_promise != nullptr) check_promise(input);
    return exit_code(kOk);
  } catch (const std::exception& error) {
    // To testlib and ejudge, an invalid input is the jury's failure.
    std::fprintf(stderr, "%s%s\n", kIsIcpc ? "" : "FAIL ", error.what());
    return exit_code(kIsIcpc ? kWrongAnswer : kFail);
  }
}
