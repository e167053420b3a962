#include "support.hpp"

namespace seabattle::test::last_boat {
namespace {

constexpr std::string_view kId = "last-boat";

bool is_place(const Rows& rows, int row, int column) {
  const auto is_free = [&](int r, int c) {
    return r < 0 || r >= std::ssize(rows) || c < 0 || c >= std::ssize(rows[0]) || rows[r][c] == '.';
  };
  return is_free(row, column) && is_free(row - 1, column) && is_free(row + 1, column) &&
         is_free(row, column - 1) && is_free(row, column + 1);
}

std::string naive_output(const Rows& rows) {
  int places = 0;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[0]); ++column) {
      places += is_place(rows, row, column) ? 1 : 0;
    }
  }
  return std::to_string(places) + '\n';
}

TEST_CASE("last-boat: the samples, and a single row or column") {
  CHECK(solve(kId, "4 4\n****\n**..\n*...\n*...\n") == "4\n");
  CHECK(solve(kId, "4 3\n***\n...\n...\n***\n") == "0\n");
  CHECK(solve(kId, "1 2\n..\n") == "2\n");
  CHECK(solve(kId, "3 1\n*\n.\n.\n") == "1\n");
  CHECK(solve(kId, "1 1\n*\n") == "0\n");
}

TEST_CASE("last-boat: every 4×4 field") {
  for (unsigned mask = 0; mask < 1U << 16; ++mask) {
    const Rows rows = small_field(mask);
    CAPTURE(mask);
    REQUIRE(solve(kId, sized(rows)) == naive_output(rows));
  }
}

TEST_CASE("last-boat: rows of every width across the edges of words") {
  Random random(1);
  for (int columns = 1; columns <= 200; ++columns) {
    for (const int height : {1, 2, 7, 64}) {
      const Rows rows = random_field({height, columns}, random.below(30), random);
      CAPTURE(sized(rows));
      const Solution solution = find_problem(kId).solve(sized(rows), 0);
      REQUIRE(solution.output == naive_output(rows));

      std::vector<Look> looks;
      for_each_cell({height, columns}, [&](Cell cell) {
        const Look other = rows[cell.row][cell.column] == '*' ? Look::kShip : Look::kWater;
        looks.push_back(is_place(rows, cell.row, cell.column) ? Look::kPlace : other);
      });
      REQUIRE(solution.scene.board.value_or(Board{}).looks == looks);
    }
  }
}

TEST_CASE("last-boat: the checker knows the mistake of counting corners") {
  const std::string input = "3 3\n*..\n...\n...\n";
  CHECK(verdict_of(kId, input, "6") == "OK accepted");
  CHECK(verdict_of(kId, input, "7") == "WA wrong-answer");
  CHECK(verdict_of(kId, input, "4") == "WA wrong-answer");
  CHECK(verdict_of(kId, input, "5") == "WA last-boat.corners-counted");
  CHECK(brief(find_problem(kId).check(input, "5").scene.marks.at(0)) ==
        "fault last-boat.missed-places 1,1");
}

TEST_CASE("last-boat: each cell says what blocks it") {
  const auto inspect = [](Cell cell) {
    const auto mark = find_problem(kId).parse("3 3\n*.*\n...\n...\n")->inspect(0, cell);
    return mark ? brief(*mark) : "nothing";
  };
  CHECK(inspect({0, 0}) == "focus last-boat.taken");
  CHECK(inspect({0, 1}) == "cause last-boat.blocked 0,2 0,0");
  CHECK(inspect({1, 1}) == "focus last-boat.free-by-corner");
  CHECK(inspect({2, 1}) == "focus last-boat.free");
  CHECK(inspect({3, 0}) == "nothing");
  CHECK(inspect({0, -1}) == "nothing");
}

}  // namespace
}  // namespace seabattle::test::last_boat
