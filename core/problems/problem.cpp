#include "problems/problem.hpp"

#include <algorithm>
#include <utility>

#include "judge/strict_format.hpp"

namespace seabattle {
namespace {

// Whether a group of several tests, the samples aside, has one answer to them all.
bool has_constant_group(const std::vector<Test>& tests) {
  for (auto first = tests.begin(); first != tests.end();) {
    const auto end = std::find_if(first, tests.end(),
                                  [&](const Test& test) { return test.group != first->group; });
    const bool is_constant =
        std::all_of(first, end, [&](const Test& test) { return test.answer == first->answer; });
    if (is_constant && end - first > 1 && first->group != TestGroup::kSamples) return true;
    first = end;
  }
  return false;
}

}  // namespace

void Problem::require_answers() const {
  constexpr MessageTemplate kInteractive{
      "interactive",
      "“{id}” is interactive: a program talks to the judge, so there is no answer to an input, and "
      "there are no test files. Judge a program in the page, or with “seabattle judge”."};
  const ProblemInfo about = info();
  if (about.is_interactive) throw InputError(kInteractive(about.id));
}

Solution Problem::solve(std::string input, std::optional<int> part) const {
  require_answers();
  const std::unique_ptr<ParsedInput> parsed = parse(std::move(input));
  Scene scene = part ? parsed->explain(*part) : Scene{};
  scene.settings = parsed->settings();
  return {parsed->output(), parsed->notes(), std::move(scene)};
}

Judgement Problem::check(BoundedText input, BoundedText output) const {
  try {
    return parse(input.take())->check(std::move(output));
  } catch (const InputError& error) {
    return {Verdict::kFail, error.remark(), {}};
  }
}

void Problem::validate(const std::string& input) const {
  const std::unique_ptr<ParsedInput> parsed = parse(input);
  require_canonical(input, parsed->text());
  // A text in the right format can have a note only for a broken limit.
  const std::vector<Remark> notes = parsed->notes();
  if (!notes.empty()) throw InputError(notes.front());
}

std::vector<Test> Problem::tests() const {
  constexpr int kMaxSeeds = 8;
  const std::uint64_t seed = test_seed();
  std::vector<Test> tests = tests_from(seed);
  // By chance, a seed may give a group that a constant output passes. The default one is tested.
  for (int next = 1; seed != 0 && next < kMaxSeeds && has_constant_group(tests); ++next) {
    tests = tests_from(seed + next);
  }
  return tests;
}

std::vector<Test> Problem::tests_from(std::uint64_t seed) const {
  constexpr int kEachScale = 5;
  constexpr int kLargest = 2;
  constexpr int kSmall = 8;
  constexpr int kSmallTries = 100;
  TestSet set(/*wants_large=*/true, seed);
  if (info().is_interactive) {
    add_tests(set);
    return std::move(set).finish();
  }
  for (const std::string& sample : info().samples) set.add(TestGroup::kSamples, sample);
  add_tests(set);
  for (int i = 0; i < 2 * kEachScale; ++i) {
    const Scale scale = i < kEachScale ? Scale::kSmall : Scale::kMedium;
    set.add(TestGroup::kRandom, legal_input(scale, set.random()));
  }
  for (int i = 0; i < kLargest; ++i) set.largest(legal_input(Scale::kLargest, set.random()));
  for (int i = 0, added = 0; i < kSmallTries && added < kSmall; ++i) {
    if (set.add(TestGroup::kSmall, legal_input(Scale::kSmall, set.random()))) ++added;
  }
  return with_answers(std::move(set));
}

std::vector<Test> Problem::challenge_tests() const {
  TestSet set(/*wants_large=*/true, test_seed());
  add_challenge(set);
  return with_answers(std::move(set));
}

std::vector<Test> Problem::small_cases() const {
  TestSet set(/*wants_large=*/false);
  add_tests(set);
  return std::move(set).finish();
}

std::vector<Test> Problem::with_answers(TestSet set) const {
  std::vector<Test> tests = std::move(set).finish();
  for (Test& test : tests) test.answer = solve(test.input, std::nullopt).output;
  return tests;
}

std::string Problem::random_input(std::uint64_t seed) const {
  Random random(seed + test_seed());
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

Checker Problem::checker() const {
  return [this](std::string input, std::string output) {
    Judgement judgement = check(std::move(input), std::move(output));
    return CheckResult{judgement.verdict, std::move(judgement.reason)};
  };
}

std::optional<Interaction> Problem::interaction() const {
  if (!info().is_interactive) return std::nullopt;
  return Interaction{[this](const std::string& input) { return interactor(input); },
                     [this](const std::string& input, std::string_view output) {
                       return rate(input, output).points;
                     }};
}

judging::Task Problem::judging_task() const {
  return {tests(),
          [this](int seed) { return random_input(seed); },
          [this](const std::string& input, int from) { return smaller(input, from); },
          checker(),
          challenge_tests(),
          interaction()};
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
  // The problem's generator is broken, so throw the validator's error.
  std::string input = generate_text(scale, random);
  validate(input);
  return input;
}

}  // namespace seabattle
