#include <algorithm>

#include "naive.hpp"

namespace seabattle::test::referee {
namespace {

constexpr std::string_view kId = "referee";
constexpr const char* kSample = "1 4\n**..\n3\n1 1\n1 3\n1 2\n";

// Takes each shot's cell out of its ship's list.
std::string naive_output(const std::string& input) {
  Words words(input);
  const int rows = words.number();
  words.number();
  std::vector<std::vector<Cell>> ships = naive_ships(words.rows(rows));
  std::string output;
  for (int shots = words.number(); shots > 0; --shots) {
    const Cell shot{words.number() - 1, words.number() - 1};
    std::string_view reply = "miss\n";
    for (std::vector<Cell>& ship : ships) {
      if (std::erase(ship, shot) > 0) reply = ship.empty() ? "sunk\n" : "hit\n";
    }
    output += reply;
  }
  return output;
}

TEST_CASE("referee: against a naive oracle") { check_against_oracle(kId, naive_output); }

TEST_CASE("referee: the sample, and games as people give them") {
  for (const char* input :
       {kSample, "1 4 **.. 3 1 1 1 3 1 2", "##..\r\n3\r\n1,1\r\n1,3\r\n1,2",
        "Input\n1 4\n* * . .\n\n3\n1\t1\n1\t3\n1\t2\n", "1 4\n1100\n3\n1 1\n1 3\n1 2\n"}) {
    CAPTURE(input);
    CHECK(solve(kId, input) == "hit\nmiss\nsunk\n");
  }
  for (const char* field : {"2 2\n*.\n..\n", "*.\n..\n", "2 2\n1 0\n0 0\n", "* .\n. .\n"}) {
    CAPTURE(field);
    CHECK(solve(kId, std::string(field) + "1\n1 1\n") == "sunk\n");
    CHECK(solve(kId, std::string(field) + "2\n1 2\n1 1\n") == "miss\nsunk\n");
  }
  CHECK(solve(kId, "1 1\n*\n0\n").empty());
  CHECK(solve(kId, "2 2\n**\n*.\n3\n1 2\n1 1\n2 1\n") == "hit\nhit\nsunk\n");
  CHECK(error_of(kId, "1 4\n**..\n2\n1 1\n1 1\n") == "shot-repeated.referee 5:1");
  CHECK(error_of(kId, "1 4\n**..\n1\n1 5\n") == "off-board 4:3");
  CHECK(error_of(kId, "1 4\n**..\n1\n0 1\n") == "off-board 4:1");
  CHECK(error_of(kId, "1 4\n**..\n2\n1\n1 2\n") == "row-short.values 4:2");
  CHECK(error_of(kId, "1 4\n**..\n2\n1 1\n").starts_with("number-missing"));
  CHECK(error_of(kId, "1 4\n**..\n1\n1 1\n1 2\n") == "left-over 5:1");
}

TEST_CASE("referee: the checker shows the first wrong reply") {
  CHECK(verdict_of(kId, kSample, "Hit MISS\r\nsunk") == "OK accepted");
  CHECK(verdict_of(kId, kSample, "hit miss") == "PE output-short");
  CHECK(verdict_of(kId, kSample, "hit miss sunk sunk") == "PE output-extra");
  CHECK(verdict_of(kId, kSample, "hit miss kill") == "PE output-word.referee");
  const Judgement wrong = find_problem(kId).check(kSample, "hit hit hit");
  CHECK(wrong.verdict == Verdict::kWrongAnswer);
  CHECK(wrong.reason.message.english() == "The reply to shot 2 is miss, not hit.");
  CHECK(brief(wrong.scene.marks.back()) == "fault referee.miss 0,2");
}

TEST_CASE("referee: the scene numbers the shots and replays them") {
  const Scene scene = scene_of(kId, kSample);
  CHECK(scene.answer == "hit miss sunk");
  CHECK(scene.board.value_or(Board{}).numbers == std::vector{1, 3, 2, 0});
  Rows steps;
  for (const Mark& step : scene.steps) steps.push_back(brief(step));
  CHECK(steps == Rows{"hit referee.hit 0,0", "miss referee.miss 0,2", "sunk referee.sunk 0,1 0,0"});

  std::string input = "1 9\n**......*\n9\n";
  for (int column = 1; column <= 9; ++column) input += "1 " + std::to_string(column) + '\n';
  CHECK(scene_of(kId, input).answer == "hit sunk miss miss … miss miss miss sunk");
}

}  // namespace
}  // namespace seabattle::test::referee
