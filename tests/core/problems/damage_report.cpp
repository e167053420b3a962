#include <algorithm>
#include <map>

#include "naive.hpp"

namespace seabattle::test::damage_report {
namespace {

constexpr std::string_view kId = "damage-report";

// Each cell takes the least number among its neighbours, until none changes.
std::string naive_output(const std::string& input) {
  Words words(input);
  const Size size{words.number(), words.number()};
  const Rows rows = words.rows(size.rows);
  const auto letter = [&](Cell cell) {
    return size.contains(cell) ? rows[cell.row][cell.column] : '-';
  };
  Grid<int> ship(size);
  for_each_cell(size, [&](Cell cell) { ship[cell] = size.index_of(cell); });
  for (Grid<int> before; before != ship;) {
    before = ship;
    for_each_cell(size, [&](Cell cell) {
      for (const Cell step : kSides) {
        if (letter(cell) == '-' || letter(cell + step) == '-') continue;
        ship[cell] = std::min(ship[cell], ship[cell + step]);
      }
    });
  }
  std::map<int, std::string> letters;
  for_each_cell(size, [&](Cell cell) {
    if (letter(cell) != '-') letters[ship[cell]] += letter(cell);
  });
  std::vector<int> counts(3);
  for (const auto& [number, text] : letters) {
    const auto hits = std::ranges::count(text, 'X');
    ++counts[(hits > 0 ? 1 : 0) + (hits == std::ssize(text) ? 1 : 0)];
  }
  return join_numbers(counts) + '\n';
}

TEST_CASE("damage-report: against a naive oracle") { check_against_oracle(kId, naive_output); }

TEST_CASE("damage-report: the sample, look-alikes and the board") {
  CHECK(solve(kId, "3 8\n---SSS--\nXX--S-X-\nX-S---S-\n") == "2 1 1\n");
  CHECK(solve(kId, "s–Х−хs") == "1 1 1\n");
  CHECK(solve(kId, "```SX\n--\nS-\n```") == "1 1 0\n");
  CHECK(error_of(kId, "2 3\n–S\nX–\n") == "row-short 2:3 dashes-hint");
  CHECK(scene_of(kId, "1 4\nX-SX\n").board.value_or(Board{}).looks ==
        std::vector{Look::kSunk, Look::kWater, Look::kShip, Look::kHitShip});
  CHECK(verdict_of(kId, "1 1\nS\n", "1 0") == "PE output-short");
  CHECK(verdict_of(kId, "1 1\nS\n", "0 0 1") == "WA wrong-answer");
}

}  // namespace
}  // namespace seabattle::test::damage_report
