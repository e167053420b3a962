#include <algorithm>

#include "naive.hpp"

namespace seabattle::test::classic_fleet {
namespace {

constexpr std::string_view kId = "classic-fleet";

// With no stars on a diagonal, a ship of s cells has s cells that each see s stars in line.
bool is_legal(const Rows& rows) {
  const auto is_star = [&](Cell cell) {
    return Size{10, 10}.contains(cell) && rows[cell.row][cell.column] == '*';
  };
  std::vector<int> cells_by_size(101);
  bool has_diagonal = false;
  for_each_cell({10, 10}, [&](Cell cell) {
    if (!is_star(cell)) return;
    has_diagonal |= std::ranges::any_of(kCorners, [&](Cell step) { return is_star(cell + step); });
    int size = 1;
    for (const Cell step : kSides) {
      for (Cell next = cell + step; is_star(next); next = next + step) ++size;
    }
    ++cells_by_size[size];
  });
  std::vector<int> wanted{0, 4, 6, 6, 4};
  wanted.resize(cells_by_size.size());
  return !has_diagonal && cells_by_size == wanted;
}

std::string naive_output(const std::string& input) {
  Words words(input);
  std::string output;
  for (int boards = words.number(); boards > 0; --boards)
    output += is_legal(words.rows(10)) ? "YES\n" : "NO\n";
  return output;
}

TEST_CASE("classic-fleet: against a naive oracle") { check_against_oracle(kId, naive_output); }

TEST_CASE("classic-fleet: the tricky tests have legal boards too") {
  const std::vector<Test> tests = find_problem(kId).tests();
  CHECK(std::ranges::any_of(
      tests, [](const Test& test) { return test.tricky && test.answer == "YES\nYES\n"; }));
}

TEST_CASE("classic-fleet: reading") {
  const std::string sample = find_problem(kId).info().samples.front();
  CHECK(solve(kId, sample) == "YES\nNO\n");
  CHECK(notes_of(kId, sample.substr(2)) == "classic-fleet.no-count 1:1");
  const Rows water(10, "0000000000");
  CHECK(solve(kId, lines(water)) == "NO\n");
  CHECK(solve(kId, lines(Rows(10, "0 0 0 0 0 0 0 0 0 *"))) == "NO\n");
  CHECK(error_of(kId, "0\n" + lines(water)) == "number-too-small 1:1");
  CHECK(error_of(kId, "2\n" + lines(water)) == "row-missing.boards 11:11");
  CHECK(error_of(kId, "1\n" + lines(water) + lines(water)) == "row-extra.boards 12:1");
  CHECK(error_of(kId, lines(Rows(10, "1111022200"))) == "stray-character 1:6");
  CHECK(verdict_of(kId, sample, "yes YES") == "WA wrong-verdict");
}

TEST_CASE("classic-fleet: a blank line is noted if it separates the boards in the wrong place") {
  const auto water = [](int rows, const std::string& end = "") {
    return lines(Rows(rows, "0000000000" + end));
  };
  CHECK(notes_of(kId, "2\n" + water(9) + '\n' + water(11)) == "classic-fleet.misplaced-gap 12:1");
  CHECK(notes_of(kId, "2\n" + water(11, "\r") + "\r\n" + water(9, "\r")) ==
        "classic-fleet.misplaced-gap 14:1");
  CHECK(notes_of(kId, "2\n" + water(20, "\r")).empty());
  CHECK(notes_of(kId, "2\n" + water(20, "\n")).empty());
  CHECK(notes_of(kId, "2\n" + water(4) + '\n' + water(6) + '\n' + water(10)).empty());
}

TEST_CASE("classic-fleet: the trace finds a diagonal or wrong lengths just when the answer is NO") {
  const Problem& problem = find_problem("classic-fleet");
  int diagonals = 0;
  int wrong_lengths = 0;
  for (int seed = 1; seed <= 200; ++seed) {
    const Scene scene = problem.parse(problem.random_input(seed))->trace(0);
    const Mark& closing = scene.steps.at(scene.steps.size() - 2);
    const bool is_diagonal = closing.kind == Mark::Kind::kContact;
    const bool is_fleet =
        closing.message.english().find("are [1 1 1 1 2 2 2 3 3 4]") != std::string::npos;
    CHECK(is_fleet == (scene.answer == "YES"));
    diagonals += is_diagonal ? 1 : 0;
    wrong_lengths += !is_diagonal && !is_fleet ? 1 : 0;
  }
  CHECK(diagonals > 10);
  CHECK(wrong_lengths > 10);
}

}  // namespace
}  // namespace seabattle::test::classic_fleet
