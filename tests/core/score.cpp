// Points and the challenge, with scripted programs on a made-up problem.
#include "judge/score.hpp"

#include <set>
#include <string>

#include "judge/rules.hpp"
#include "support.hpp"

namespace seabattle::test::scoring {
namespace {

using judging::Phase;
using Inputs = std::set<std::string>;

// Each group has three tests, whose inputs are their names. The right output is the input.
judging::Task named_task() {
  judging::Task task;
  for (const TestGroup group : {TestGroup::kSamples, TestGroup::kSmall, TestGroup::kEdges,
                                TestGroup::kRandom, TestGroup::kLargest, TestGroup::kChallenge}) {
    for (const char* number : {"1", "2", "3"}) {
      const std::string name = std::string(name_of(group)) + number;
      (group == TestGroup::kChallenge ? task.challenge : task.tests)
          .push_back({name, group, name, name});
    }
  }
  task.random_input = [](int seed) { return "seed" + std::to_string(seed); };
  task.check = [](const std::string& input, const std::string& output) {
    return CheckResult{input == output ? Verdict::kOk : Verdict::kWrongAnswer, {}};
  };
  return task;
}

struct Outcome {
  judging::Score score;
  bool has_failure = false;
  Inputs run;
};

Outcome judge_failing(const Inputs& failing, RunEnd end = RunEnd::kFinished,
                      bool challenge = true) {
  const judging::Task task = named_task();
  judging::State state{{.shrink = false, .challenge = challenge}};
  Inputs run;
  while (state.phase != Phase::kDone) {
    const std::string input = judging::next_input(task, state);
    run.insert(input);
    judging::advance(task, state,
                     failing.contains(input) ? Run{end, "?"} : Run{RunEnd::kFinished, input}, 0);
  }
  return {judging::score(task, state), state.failure.has_value(), run};
}

TEST_CASE("score: a group earns its points only if every test in it is passed") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    Inputs failing;
    const auto passes = [&](const std::string& group) {
      if (random.between(0, 3) > 0) return true;
      failing.insert(group + std::to_string(random.between(1, 3)));
      return false;
    };
    const bool samples = passes("samples");
    int expected = passes("small") ? 30 : 0;
    expected += passes("edges") && samples ? 20 : 0;
    expected += passes("random") ? 20 : 0;
    expected += passes("largest") ? 30 : 0;
    const bool challenge = passes("challenge");

    const Outcome outcome = judge_failing(failing);
    CHECK(outcome.score.points == expected);
    CHECK(outcome.has_failure == (expected < 100));
    CHECK(outcome.score.has_star == (expected == 100 && challenge));
  }
}

TEST_CASE("score: a mistake on a further random input loses the random group") {
  const Outcome outcome = judge_failing({"seed" + std::to_string(judge_rules::kRandomInputs)});
  CHECK(outcome.score.points == 80);
  CHECK_FALSE(outcome.run.contains("challenge1"));
}

TEST_CASE("score: a program that is too slow for the samples still earns the small group") {
  const Outcome outcome =
      judge_failing({"samples1", "samples2", "samples3", "edges2"}, RunEnd::kTimeLimit);
  CHECK(outcome.score.points == 30);
  CHECK_FALSE(outcome.run.contains("edges3"));
}

TEST_CASE("score: a limit of the browser leaves a group undecided, unless it has a mistake too") {
  const judging::Task task = named_task();
  const Inputs unsupported{"samples1", "small1", "largest3"};
  judging::State state{{.shrink = false}};
  while (state.phase != Phase::kDone) {
    const std::string input = judging::next_input(task, state);
    const Run run = unsupported.contains(input)
                        ? Run{RunEnd::kCrashed, "", true}
                        : Run{RunEnd::kFinished, input == "small2" ? "?" : input};
    judging::advance(task, state, run, 0);
  }
  std::set<TestGroup> undecided;
  for (const judging::GroupScore& each : judging::score(task, state).groups) {
    if (each.is_undecided) undecided.insert(each.group);
  }
  CHECK(undecided == std::set{TestGroup::kEdges, TestGroup::kLargest});
}

TEST_CASE("score: the challenge runs only on request, and ends at its first failure") {
  const Outcome unasked = judge_failing({}, RunEnd::kFinished, false);
  CHECK(unasked.score.points == 100);
  CHECK_FALSE(unasked.score.has_star);
  CHECK_FALSE(unasked.run.contains("challenge1"));

  const Outcome slow = judge_failing({"challenge2"}, RunEnd::kTimeLimit);
  CHECK(slow.score.points == 100);
  CHECK_FALSE(slow.has_failure);
  CHECK(slow.run.contains("challenge2"));
  CHECK_FALSE(slow.run.contains("challenge3"));
}

}  // namespace
}  // namespace seabattle::test::scoring
