#include "problems/problem.hpp"

#include <utility>

namespace seabattle {

std::vector<Test> Problem::tests() const {
  constexpr int kEachScale = 5;
  constexpr int kLargest = 2;
  TestSet set;
  for (const std::string& sample : info().samples) set.add(TestGroup::kSamples, sample);
  add_tests(set);
  for (int i = 0; i < 2 * kEachScale; ++i) {
    const Scale scale = i < kEachScale ? Scale::kSmall : Scale::kMedium;
    set.add(TestGroup::kRandom, legal_input(scale, set.random()));
  }
  for (int i = 0; i < kLargest; ++i) set.largest(legal_input(Scale::kLargest, set.random()));

  std::vector<Test> tests = std::move(set).finish();
  for (Test& test : tests) test.answer = solve(test.input, std::nullopt).output;
  return tests;
}

std::string Problem::random_input(std::uint64_t seed) const {
  Random random(seed);
  return legal_input(Scale::kSmall, random);
}

std::optional<Candidate> Problem::smaller(const std::string& input, int from) const {
  for (;;) {
    Shrinker shrinker(from);
    std::string changed = shrink_text(input, shrinker);
    const std::optional<int> index = shrinker.picked();
    if (!index) return std::nullopt;
    if (is_legal(changed)) return Candidate{std::move(changed), *index};
    from = *index + 1;
  }
}

bool Problem::is_legal(const std::string& input) const {
  try {
    validate(input);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string Problem::legal_input(Scale scale, Random& random) const {
  constexpr int kMaxTries = 1000;
  for (int tries = 1; tries < kMaxTries; ++tries) {
    if (std::string input = generate_text(scale, random); is_legal(input)) return input;
  }
  // The problem's generator is broken, so let the validator say how.
  std::string input = generate_text(scale, random);
  validate(input);
  return input;
}

}  // namespace seabattle
