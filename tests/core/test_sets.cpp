// What every problem's tests, random inputs, shrinking and traces must be like.
#include <algorithm>
#include <set>

#include "judge/rules.hpp"
#include "judge/test_files.hpp"
#include "scene/trace.hpp"
#include "support.hpp"
#include "variants/variant.hpp"

namespace seabattle::test {
namespace {

std::vector<std::string> inputs_of(const std::vector<Test>& tests) {
  std::vector<std::string> inputs;
  inputs.reserve(tests.size());
  for (const Test& test : tests) inputs.push_back(test.input);
  return inputs;
}

// Adds two drawn variants of each family.
std::vector<const Problem*> with_variants(std::span<const Problem* const> stock) {
  std::vector<const Problem*> problems(stock.begin(), stock.end());
  for (const variants::Family* family : variants::all_families()) {
    for (const char* seed : {"1", "2"}) {
      problems.push_back(&variants::draw_variant(find_problem(family->info().id), seed));
    }
  }
  return problems;
}

TEST_CASE("tests: each set is legal, in order, free of repeats and accepted") {
  constexpr std::size_t kMaxTrickyBytes = 300;
  for (const Problem* problem : with_variants(solvable_problems())) {
    const std::string id = problem->info().id;
    CAPTURE(id);
    const std::vector<Test> tests = problem->tests();
    CHECK(inputs_of(tests) == inputs_of(problem->tests()));
    CHECK(std::ranges::is_sorted(tests, {}, &Test::group));
    CHECK(tests.size() >= 25);
    CHECK(tests.front().input == problem->info().samples.front());

    std::set<std::string> names;
    std::set<std::string> inputs;
    std::set<TestGroup> groups;
    for (const Test& test : tests) {
      CAPTURE(test.name);
      CHECK(test.name.starts_with(name_of(test.group)));
      CHECK(names.insert(test.name).second);
      CHECK(inputs.insert(test.input).second);
      groups.insert(test.group);
      CHECK(validity_of(id, test.input) == "valid");
      CHECK(verdict_of(id, test.input, test.answer) == "OK accepted");
      // A variant's board may be larger, and then so is its sample.
      const std::size_t sample_bytes = problem->info().has_own_rules ? tests[0].input.size() : 0;
      if (test.tricky) CHECK(test.input.size() <= std::max(kMaxTrickyBytes, sample_bytes));
    }
    CHECK(groups.size() == 5);
    const auto tricky = std::ranges::count_if(tests, &Test::tricky);
    CHECK((tricky >= 3 && tricky <= 5));
  }
}

TEST_CASE("tests: random inputs are legal, small and varied, and follow from their seeds") {
  constexpr std::size_t kMaxSmallBytes = 1500;
  for (const Problem* problem : with_variants(all_problems())) {
    CAPTURE(problem->info().id);
    std::set<std::string> inputs;
    for (int seed = 1; seed <= judge_rules::kRandomInputs; ++seed) {
      const std::string input = problem->random_input(seed);
      CAPTURE(input);
      CHECK(validity_of(problem->info().id, input) == "valid");
      CHECK(input.size() <= kMaxSmallBytes);
      CHECK(input == problem->random_input(seed));
      inputs.insert(input);
    }
    CHECK(inputs.size() > judge_rules::kRandomInputs / 2);
  }
}

TEST_CASE("tests: files are named as each judge expects") {
  TestSet set;
  set.largest("c");
  set.edge("b");
  set.add(TestGroup::kSamples, "a");
  set.tricky("b");
  std::vector<Test> tests = std::move(set).finish();
  CHECK(tests.at(1).tricky);
  for (Test& test : tests) test.answer = test.input + '!';
  const auto listing = [&](TestNaming naming) {
    std::string text;
    for (const auto& [path, content] : test_files(tests, naming)) {
      text.append(path).append("=").append(content) += ' ';
    }
    return text;
  };
  CHECK(listing(TestNaming::kTestlib) == "01=a 01.a=a! 02=b 02.a=b! 03=c 03.a=c! ");
  CHECK(listing(TestNaming::kEjudge) ==
        "001.dat=a 001.ans=a! 002.dat=b 002.ans=b! 003.dat=c 003.ans=c! ");
  CHECK(listing(TestNaming::kIcpc) ==
        "data/sample/001-samples-01.in=a data/sample/001-samples-01.ans=a! "
        "data/secret/002-edges-01.in=b data/secret/002-edges-01.ans=b! "
        "data/secret/003-largest-01.in=c data/secret/003-largest-01.ans=c! ");
}

TEST_CASE("shrinking: every candidate is legal, and no chain of them comes back") {
  for (const Problem* problem : with_variants(all_problems())) {
    const std::string id = problem->info().id;
    CAPTURE(id);
    Random random(1);
    const int chains = problem->info().has_own_rules ? 1 : 10;
    for (int seed = 1; seed <= chains; ++seed) {
      std::set<std::string> met;
      for (std::string input = problem->random_input(seed);;) {
        CAPTURE(input);
        met.insert(input);
        std::vector<std::string> candidates;
        for (int from = 0; const auto candidate = problem->smaller(input, from);) {
          REQUIRE(candidate->index >= from);
          REQUIRE(validity_of(id, candidate->input) == "valid");
          REQUIRE(!met.contains(candidate->input));
          candidates.push_back(candidate->input);
          from = candidate->index + 1;
        }
        if (candidates.empty()) break;
        input = random.pick(candidates);
      }
    }
  }
}

TEST_CASE("shrinking: for a program that always fails, every test ends on a minimal input") {
  for (const Problem* problem : with_variants(all_problems())) {
    CAPTURE(problem->info().id);
    for (const Test& test : problem->tests()) {
      CAPTURE(test.name);
      const Shrunk shrunk = shrink_for(*problem, test.input, [](const auto&) { return true; });
      CHECK(shrunk.minimal);
      CHECK(!problem->smaller(shrunk.input, 0));
    }
  }
}

TEST_CASE("walks: each stays on its board and within the cap, and has a sentence a step") {
  for (const Problem* problem : with_variants(all_problems())) {
    CAPTURE(problem->info().id);
    for (const Test& test : problem->tests()) {
      CAPTURE(test.name);
      const Scene scene = problem->parse(test.input)->trace(0);
      CHECK((scene.steps.size() >= 2 && scene.steps.size() <= Trace::kMaxSteps));
      CHECK(scene.marks.empty());
      const Size size = scene.board ? scene.board->size : Size{};
      CHECK(std::ranges::all_of(scene.steps, [&](const Mark& step) {
        return !step.message.english().empty() &&
               std::ranges::all_of(step.cells, [&](Cell cell) { return size.contains(cell); });
      }));
    }
  }
}

}  // namespace
}  // namespace seabattle::test
