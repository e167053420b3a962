#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "package/sources/judge.hpp"
#include "package/sources/plain_text.hpp"

// Ends a check with a verdict other than kOk.
struct Rejection : std::runtime_error {
  Rejection(Verdict verdict, const std::string& reason)
      : std::runtime_error(reason), verdict(verdict) {}
  Verdict verdict;
};

// Reads a file token by token, however the tokens are spaced.
class Tokens {
 public:
  // A malformed text is rejected with `verdict`, and with `prefix` before the reason.
  Tokens(std::string bytes, Verdict verdict, std::string prefix)
      : text_(PlainText::of(std::move(bytes))), verdict_(verdict), prefix_(std::move(prefix)) {}

  bool at_end() const { return at_ == text_.size(); }

  // Empty at the end.
  std::string peek() const { return text_.substr(at_, text_.find(' ', at_) - at_); }

  std::string next() {
    if (at_end()) fail(at_ == 0 ? "The text is empty." : "The text ends too early.");
    std::string token = peek();
    at_ += token.size() + 1;
    return token;
  }

  // A whole number, within 64 bits unless it may be long.
  std::string number(bool may_be_long) {
    std::string token = next();
    if (!(may_be_long ? is_plain_number(token) : is_plain_integer(token))) {
      fail("A plain whole number should be here, not " + quote(token) + '.');
    }
    return token;
  }

  long long integer() { return std::stoll(number(false)); }

  int integer_between(int low, int high) {
    const long long value = integer();
    if (value < low || value > high) fail(std::to_string(value) + " is out of range.");
    return static_cast<int>(value);
  }

  // A token of `length` characters, each one of `cells`.
  std::string row(std::size_t length, const std::string& cells) {
    std::string token = next();
    if (token.size() != length || token.find_first_not_of(cells) != std::string::npos) {
      fail("A row of " + std::to_string(length) + " characters from " + quote(cells) +
           " should be here, not " + quote(token) + '.');
    }
    return token;
  }

  void finish() const {
    if (!at_end()) fail("The text is complete, but " + quote(peek()) + " follows it.");
  }

  [[noreturn]] void fail(const std::string& reason) const {
    throw Rejection(verdict_, prefix_ + reason);
  }

 private:
  std::string text_;
  std::size_t at_ = 0;
  Verdict verdict_;
  std::string prefix_;
};
