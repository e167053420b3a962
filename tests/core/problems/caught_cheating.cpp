#include "naive.hpp"

namespace seabattle::test::caught_cheating {
namespace {

constexpr std::string_view kId = "caught-cheating";

std::string naive_output(const std::string& input) {
  Words words(input);
  std::string row(words.number(), '0');
  const int ships = words.number();
  const int length = words.number();
  const int shots = words.number();
  for (int shot = 1; shot <= shots; ++shot) {
    row[words.number() - 1] = '1';
    if (!can_hide(row, ships, length, 1)) return std::to_string(shot) + '\n';
  }
  return "-1\n";
}

TEST_CASE("caught-cheating: against a naive oracle") { check_against_oracle(kId, naive_output); }

TEST_CASE("caught-cheating: the sample, a row too long to store, and bad shots") {
  CHECK(solve(kId, "11 3 3\n5\n4 8 6 1 11\n") == "3\n");
  CHECK(solve(kId, "1000000000000000000 1 999999999999999999 2 1 1000000000000000000") == "2\n");
  CHECK(error_of(kId, "5 1 1\n3\n4 2 4\n") == "shot-repeated.cell 3:5");
  CHECK(error_of(kId, "11 3 3\n4\n8 8 1 1\n") == "shot-repeated.cell 3:3");
  CHECK(error_of(kId, "11 3 3\n4 8 6 1 11\n") == "row-long.values 2:3");
  CHECK(solve(kId, "11\n3\n3\n3\n4\n8\n6\n") == "3\n");
  CHECK(error_of(kId, "5 1 1\n1\n6\n") == "off-board 3:1");
  CHECK(error_of(kId, "5 1 1\n2\n1\n") == "number-missing 3:2");
  CHECK(error_of(kId, "4 2 2\n1\n1\n") == "no-room 1:1");
}

TEST_CASE("caught-cheating: the trace takes back the shots as far as the answer") {
  const Problem& problem = find_problem("caught-cheating");
  Rows steps;
  for (const Mark& step : problem.parse("7 2 2\n3\n3 6 1\n")->trace(0).steps) {
    steps.push_back(brief(step));
  }
  CHECK(steps == Rows{"focus caught-cheating.walk.start", "focus caught-cheating.walk.undo 0,0 0,1",
                      "cause caught-cheating.walk.fits 0,0 0,0", "focus walk-answer"});

  for (int seed = 1; seed <= 200; ++seed) {
    const Scene scene = problem.parse(problem.random_input(seed))->trace(0);
    const std::string closing = scene.steps.at(scene.steps.size() - 2).message.english();
    const std::string expected = scene.answer == "-1" ? "every shot" : "shot " + scene.answer + ' ';
    CHECK(closing.find(expected) != std::string::npos);
  }
}

}  // namespace
}  // namespace seabattle::test::caught_cheating
