// The tests of solitaire suit its models. tests/api/pruning.test.js has the slower programs.
#include "engine/solitaire.hpp"
#include "problems/solitaire/solution.hpp"
#include "problems/solitaire/tests.hpp"
#include "support.hpp"

namespace seabattle::test::solitaire_pruning {
namespace {

using ::seabattle::solitaire::find_ships;
using ::seabattle::solitaire::is_quick;
using ::seabattle::solitaire::Pruning;
using ::seabattle::solitaire::SearchStep;

Puzzle puzzle_in(const std::string& input) {
  Reader reader(input);
  return read_puzzle(reader);
}

// The editorial promises this number of tries.
bool models_solve(const Puzzle& puzzle) {
  int tries = 0;
  const auto count = [&](const SearchStep& step) {
    return step.kind != SearchStep::Kind::kPut || ++tries <= 2000;
  };
  return find_ships(puzzle, count).has_value();
}

// The fixed cases and the challenge, with each hard puzzle in all four turns.
std::vector<Test> fixed_cases() {
  TestSet set;
  for (int round = 0; round < 12; ++round) {
    ::seabattle::solitaire::add_cases(set);
    ::seabattle::solitaire::add_challenge_cases(set);
  }
  return std::move(set).finish();
}

TEST_CASE("solitaire: each fixed case is quick with its group's pruning, and not with less") {
  int challenges = 0;
  for (const Test& test : fixed_cases()) {
    CAPTURE(test.input);
    const Puzzle puzzle = puzzle_in(test.input);
    CHECK(models_solve(puzzle));
    CHECK(is_quick(puzzle, Pruning::kOrder) == (test.group < TestGroup::kLargest));
    CHECK(is_quick(puzzle, Pruning::kLookAhead) == (test.group < TestGroup::kChallenge));
    if (test.tricky || test.group > TestGroup::kEdges) {
      CHECK(solve_puzzle(puzzle, 2).examples.size() == 1);
    }
    if (test.group == TestGroup::kChallenge) ++challenges;
  }
  CHECK(challenges == 4 * std::ssize(::seabattle::solitaire::kNeedPlaces));
}

TEST_CASE("solitaire: the models are quick on random puzzles of every scale") {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    for (const Scale scale : {Scale::kSmall, Scale::kMedium, Scale::kLargest}) {
      const Puzzle puzzle = ::seabattle::solitaire::random_puzzle(scale, random);
      CAPTURE(write_puzzle(puzzle));
      CHECK(models_solve(puzzle));
    }
  }
}

}  // namespace
}  // namespace seabattle::test::solitaire_pruning
