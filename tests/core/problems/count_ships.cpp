#include <set>

#include "naive.hpp"

namespace seabattle::test::count_ships {
namespace {

constexpr std::string_view kId = "count-ships";

std::string naive_output(const std::string& input) {
  Words words(input);
  const int rows = words.number();
  words.number();
  return std::to_string(naive_ships(words.rows(rows)).size()) + '\n';
}

TEST_CASE("count-ships: against a naive oracle") { check_against_oracle(kId, naive_output); }

TEST_CASE("count-ships: any field is solved, and is valid only with straight ships apart") {
  std::set<bool> outcomes;
  for (unsigned mask = 0; mask < 1U << 16; mask += 7) {
    const Rows rows = small_field(mask);
    const std::string input = sized(rows);
    CAPTURE(input);
    REQUIRE(solve(kId, input) == naive_output(input));
    const bool is_legal = are_straight_and_apart(naive_ships(rows));
    REQUIRE((validity_of(kId, input) == "valid") == is_legal);
    outcomes.insert(is_legal);
  }
  CHECK(outcomes.size() == 2);
}

TEST_CASE("count-ships: the sample, and fields as people give them") {
  for (const char* input : {"3 4\n*..*\n...*\n**.*\n", "3 4 *..* …* **.*", "#..#\r\n...#\r\n##.#",
                            "3 4\n1 0 0 1\n0 0 0 1\n1 1 0 1\n"}) {
    CHECK(solve(kId, input) == "3\n");
  }
  CHECK(notes_of(kId, "2 3\n* . #\n. . #\n") == "");
  CHECK(notes_of(kId, "2 3\n* . #\n. # .\n") == "placing.touching 3:3");
  CHECK(error_of(kId, "2 3\n*..\n..\n").starts_with("row-short 3:3"));
}

TEST_CASE("count-ships: the board numbers the ships, and the checker names a count of cells") {
  const std::string input = "2 4\n**.*\n...*\n";
  CHECK(scene_of(kId, input).board.value_or(Board{}).labels == std::vector{1, 0, 0, 2, 0, 0, 0, 0});
  const Mark mark = find_problem(kId).parse(input)->inspect(0, {1, 3}).value_or(Mark{});
  CHECK(brief(mark) == "focus count-ships.ship 0,3 1,3");
  CHECK(mark.message.english() == "Ship number 2, of 2 cells.");
  CHECK(verdict_of(kId, input, "4") == "WA count-ships.cells-counted");
  CHECK(verdict_of(kId, input, "3") == "WA wrong-answer");
  CHECK(verdict_of(kId, "1 3\n*.*\n", "2") == "OK accepted");
}

}  // namespace
}  // namespace seabattle::test::count_ships
