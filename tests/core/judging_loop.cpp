// The judging state machine, driven with scripted programs on a made-up problem.
#include <algorithm>
#include <map>
#include <stdexcept>

#include "judge/judging.hpp"
#include "judge/memory_use.hpp"
#include "judge/rules.hpp"
#include "support.hpp"

namespace seabattle::test {
namespace {

using judging::Phase;
using FakeProgram = std::function<Run(int input)>;

// The input is a number, and the right output is the same number. The random input of a seed is
// 1000 more than the seed, and a number shrinks towards 0.
judging::Task echo_task() {
  judging::Task task;
  for (const char* input : {"10", "20", "30", "40"}) {
    task.tests.push_back({input, TestGroup::kEdges, input, input});
  }
  task.random_input = [](int seed) { return std::to_string(1000 + seed); };
  task.smaller = smaller_number;
  task.check = [](const std::string& input, const std::string& output) {
    if (output.empty()) return CheckResult{Verdict::kPresentationError, {}};
    return CheckResult{input == output ? Verdict::kOk : Verdict::kWrongAnswer, {}};
  };
  return task;
}

Run right_run(int input) { return {RunEnd::kFinished, std::to_string(input)}; }
Run wrong_run() { return {RunEnd::kFinished, "?"}; }
Run ended_by(RunEnd end) { return {end, ""}; }
Run overflow_at(int depth) { return {RunEnd::kStackLimit, "", false, depth}; }
Run unsupported_run() { return {RunEnd::kCrashed, "", true}; }

// Right, except on the listed inputs.
FakeProgram scripted(std::map<int, Run> runs) {
  return [runs = std::move(runs)](int input) {
    return runs.contains(input) ? runs.at(input) : right_run(input);
  };
}

FakeProgram wrong_from(int least) {
  return [least](int input) { return input >= least ? wrong_run() : right_run(input); };
}

struct Course {
  judging::State state;
  // For each run: "20 WA", with "?" for a limit of the browser and "!" for a new failure to show.
  Rows runs = {};
  std::string shown_input = {};

  void step(const FakeProgram& program, double now) {
    // A new task each time, as nothing but the state may carry over.
    const judging::Task task = echo_task();
    const std::string input = judging::next_input(task, state);
    const auto [result, is_new_failure] =
        judging::advance(task, state, program(std::stoi(input)), now);
    runs.push_back(input + ' ' + std::string(name_of(result.verdict)) +
                   (result.is_browser_limit ? "?" : "") + (is_new_failure ? "!" : ""));
    if (is_new_failure) shown_input = input;
  }

  void finish(const FakeProgram& program, double seconds_a_run = 0) {
    while (state.phase != Phase::kDone) {
      step(program, static_cast<double>(runs.size()) * seconds_a_run);
    }
  }
};

constexpr judging::Options kNoShrinking{.shrink = false};
constexpr judging::Options kVerdictOnly{.stop_at_first_failure = true, .shrink = false};

Course course_of(const FakeProgram& program, judging::Options options = {}) {
  Course course{{options}};
  course.finish(program);
  return course;
}

TEST_CASE("judging: each way to end has its verdict") {
  const auto verdict = [](Run run) {
    return course_of(scripted({{10, std::move(run)}}), kVerdictOnly).runs.front();
  };
  CHECK(verdict(right_run(10)) == "10 OK");
  CHECK(verdict(wrong_run()) == "10 WA!");
  CHECK(verdict(ended_by(RunEnd::kFinished)) == "10 PE!");
  CHECK(verdict({RunEnd::kOutputLimit, "10"}) == "10 PE!");
  CHECK(verdict({RunEnd::kCrashed, "10"}) == "10 RE!");
  CHECK(verdict({RunEnd::kTimeLimit, "10"}) == "10 TLE!");
  CHECK(verdict(ended_by(RunEnd::kMemoryLimit)) == "10 RE!");
  CHECK(verdict(overflow_at(230)) == "10 RE?!");
  CHECK(verdict(overflow_at(5000)) == "10 RE!");
  CHECK(verdict(overflow_at(1)) == "10 RE?!");
  CHECK(verdict({RunEnd::kRecursionLimit, "", false, 230}) == "10 RE!");
  CHECK(verdict(unsupported_run()) == "10 RE?!");
}

TEST_CASE("judging: one run has the checker's reason, and a broken input is an error") {
  const Checker check = find_problem("last-boat").checker();
  const RunResult wrong = judge_run(check, "1 1\n.\n", {RunEnd::kFinished, "2"});
  CHECK(wrong.reason.value_or(Remark{}).english() == "The answer is 1, not 2.");
  CHECK(!judge_run(check, "1 1\n.\n", ended_by(RunEnd::kCrashed)).reason);
  CHECK_THROWS_AS(judge_run(check, "1 1\n?\n", right_run(1)), InputError);
}

TEST_CASE("judging: a right program gets the tests and then every random input") {
  Course course = course_of(right_run);
  REQUIRE(course.runs.size() == 4 + judge_rules::kRandomInputs);
  CHECK(course.runs[3] == "40 OK");
  CHECK(course.runs[4] == "1001 OK");
  CHECK(course.runs.back() == "1100 OK");
  CHECK(course.state.tests_passed == 4);
  CHECK(!course.state.failure);
  CHECK_THROWS_AS(course.step(right_run, 0), std::invalid_argument);
}

TEST_CASE("judging: the first failure is shown, and no random input follows it") {
  const FakeProgram program = scripted({{20, wrong_run()}, {30, ended_by(RunEnd::kCrashed)}});
  const Course course = course_of(program, kNoShrinking);
  CHECK(course.runs == Rows{"10 OK", "20 WA!", "30 RE", "40 OK"});
  CHECK(course.state.failure.value_or(judging::Failure{}).test == 2);
  CHECK(course_of(program, kVerdictOnly).runs == Rows{"10 OK", "20 WA!"});
}

TEST_CASE("judging: two tests out of time or memory skip the rest") {
  const FakeProgram program =
      scripted({{10, ended_by(RunEnd::kTimeLimit)}, {30, ended_by(RunEnd::kMemoryLimit)}});
  CHECK(course_of(program, kNoShrinking).runs == Rows{"10 TLE!", "20 OK", "30 RE"});
}

TEST_CASE("judging: the student's mistake replaces a limit of the browser") {
  const FakeProgram program =
      scripted({{10, unsupported_run()}, {20, overflow_at(230)}, {30, wrong_run()}});
  CHECK(course_of(program, kVerdictOnly).runs == Rows{"10 RE?!", "20 RE?", "30 WA!"});
}

TEST_CASE("judging: a limit of the browser is not shrunk, nor shrunk to") {
  const Course course = course_of(scripted({{10, unsupported_run()}, {1002, unsupported_run()}}));
  CHECK(course.runs.size() == 4 + judge_rules::kRandomInputs);
  CHECK(course.shown_input == "10");
  const auto crashes = [](int input) {
    return input < 7 ? unsupported_run() : ended_by(RunEnd::kCrashed);
  };
  CHECK(course_of(crashes).shown_input == "7");
}

TEST_CASE("judging: endless recursion is the student's mistake, and is shrunk") {
  const Course course =
      course_of([](int input) { return input >= 3 ? overflow_at(9000) : right_run(input); });
  CHECK(course.state.tests_run == judge_rules::kSlowTests);
  CHECK(course.runs.front() == "10 RE!");
  CHECK(course.shown_input == "3");
}

TEST_CASE("judging: a recursion as deep as its input is never called wrong") {
  const Course course = course_of([](int input) {
    const int depth = judge_rules::kShallowDepth + input;
    return depth > 225 ? overflow_at(depth) : right_run(input);
  });
  CHECK(course.shown_input == "30");
  CHECK(course.state.failure.value_or(judging::Failure{}).is_browser_limit);
}

TEST_CASE("judging: a random input can show that an overflow on a test was endless") {
  const Course course = course_of(scripted({{40, overflow_at(300)}, {1007, overflow_at(9000)}}));
  CHECK(course.runs[3] == "40 RE?!");
  CHECK(course.shown_input == "1007");
  CHECK(!course.state.failure.value_or(judging::Failure{}).is_browser_limit);
}

TEST_CASE("judging: an overflow is endless only if the input cannot need its depth") {
  CHECK(classify_overflow("2 2\nSS\n--\n", 1000) == Overflow::kEndless);
  CHECK(classify_overflow("2 2\nSS\n--\n", std::nullopt) == Overflow::kEndless);
  CHECK(classify_overflow("2 2\nSS\n--\n", 3) == Overflow::kLargeFrames);
  CHECK(classify_overflow(std::string(10'000, 'S'), 30'000) == Overflow::kDeep);
  CHECK(classify_overflow(std::string(10'000, 'S'), std::nullopt) == Overflow::kDeep);
  // Short inputs for large fields.
  CHECK(classify_overflow("100 100 0\n4\n", 10'000) == Overflow::kDeep);
  CHECK(classify_overflow("1000000000000000000\n", 2'000'000) == Overflow::kDeep);
  CHECK(classify_overflow(std::string(400, '9') + " 0", 2'000'000) == Overflow::kDeep);
}

TEST_CASE("judging: every problem has a sample small enough to show endless recursion") {
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    CAPTURE(info.id);
    CHECK(std::ranges::any_of(info.samples, [](const std::string& input) {
      return classify_overflow(input, 5000) == Overflow::kEndless;
    }));
  }
}

TEST_CASE("judging: memory leaves out the interpreter's, and is over only past the limit") {
  constexpr double kMegabyte = 1 << 20;
  CHECK(memory_use(25 * kMegabyte, 9 * kMegabyte, 16).megabytes == 16);
  CHECK(!memory_use(25 * kMegabyte, 9 * kMegabyte, 16).is_over_limit);
  CHECK(memory_use(16 * kMegabyte + 1, 0, 16).megabytes == 16.1);
  CHECK(memory_use(16 * kMegabyte + 1, 0, 16).is_over_limit);
  CHECK(memory_use(8 * kMegabyte, 9 * kMegabyte, 16).megabytes == 0);
}

TEST_CASE("judging: shrinking keeps the verdict") {
  const auto program = [](int input) {
    if (input < 10) return ended_by(RunEnd::kCrashed);
    return input >= 13 ? wrong_run() : right_run(input);
  };
  const Course course = course_of(program);
  CHECK(course.shown_input == "13");
  CHECK(course.state.shrinking.is_minimal);
  CHECK(course.state.failure.value_or(judging::Failure{}).test == 2);
  CHECK(course.state.shrinking.runs + 4 == std::ssize(course.runs));
}

TEST_CASE("judging: a failing random input ends the random ones, and is shrunk") {
  const auto program = [](int input) {
    return input > 500 && input != 1001 ? wrong_run() : right_run(input);
  };
  const Course course = course_of(program);
  CHECK(Rows(course.runs.begin() + 4, course.runs.begin() + 7) ==
        Rows{"1001 OK", "1002 WA!", "0 OK"});
  CHECK(course.shown_input == "501");
  CHECK(!course.state.failure.value_or(judging::Failure{.test = 1}).test);
}

TEST_CASE("judging: the shrinking deadline counts from the end of the tests") {
  Course course{};
  course.finish(wrong_from(33), judge_rules::kShrinkSeconds * 0.4);
  CHECK(course.state.shrinking.runs == 3);
  CHECK(!course.state.shrinking.is_minimal);
}

TEST_CASE("judging: a state copied at any step resumes the same way") {
  for (const FakeProgram& program : {wrong_from(23), wrong_from(1003)}) {
    const Course whole = course_of(program);
    for (Course course{}; course.state.phase != Phase::kDone; course.step(program, 0)) {
      Course copy = course;
      copy.finish(program);
      REQUIRE(copy.runs == whole.runs);
    }
  }
}

TEST_CASE("judging: the state does not hold a test's input") {
  Course course{};
  while (course.state.phase == Phase::kTests) course.step(wrong_from(40), 0);
  CHECK(course.state.phase == Phase::kShrinking);
  CHECK(!course.state.shrinking.best);
}

}  // namespace
}  // namespace seabattle::test
