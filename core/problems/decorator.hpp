#pragma once

#include <utility>

#include "problems/problem.hpp"

namespace seabattle {

// Passes every call on to another problem, which must outlive it. Derive from it to change a few.
class ProblemDecorator : public Problem {
 public:
  explicit ProblemDecorator(const Problem& inner) : inner_(inner) {}

  [[nodiscard]] ProblemInfo info() const override { return inner_.info(); }
  [[nodiscard]] std::unique_ptr<ParsedInput> parse(std::string input) const override {
    return inner_.parse(std::move(input));
  }
  [[nodiscard]] std::string edit_output(std::string output, const Edit& edit) const override {
    return inner_.edit_output(std::move(output), edit);
  }
  [[nodiscard]] std::unique_ptr<Interactor> interactor(const std::string& input) const override {
    return inner_.interactor(input);
  }
  [[nodiscard]] Rating rate(const std::string& input, std::string_view output) const override {
    return inner_.rate(input, output);
  }

 private:
  [[nodiscard]] std::uint64_t test_seed() const override { return inner_.test_seed(); }
  void add_tests(TestSet& set) const override { inner_.add_tests(set); }
  void add_challenge(TestSet& set) const override { inner_.add_challenge(set); }
  [[nodiscard]] std::string generate_text(Scale scale, Random& random) const override {
    return inner_.generate_text(scale, random);
  }
  [[nodiscard]] std::string shrink_text(std::string input, Shrinker& shrinker) const override {
    return inner_.shrink_text(std::move(input), shrinker);
  }

  const Problem& inner_;
};

}  // namespace seabattle
