#include <algorithm>

#include "naive.hpp"

namespace seabattle::test::largest_ship {
namespace {

constexpr std::string_view kId = "largest-ship";

// Tries every rectangle against every ship.
std::string naive_output(const std::string& input) {
  Words words(input);
  const Size size{words.number(), words.number()};
  std::vector<std::pair<Cell, Cell>> ships(words.number());
  for (auto& [first, last] : ships) {
    first = {words.number() - 1, words.number() - 1};
    last = {words.number() - 1, words.number() - 1};
  }
  int best = 0;
  for_each_cell(size, [&](Cell first) {
    for_each_cell({size.rows - first.row, size.columns - first.column}, [&](Cell reach) {
      const auto is_apart = [&](const auto& ship) {
        return are_apart({first, first + reach}, ship);
      };
      if (std::ranges::all_of(ships, is_apart))
        best = std::max(best, (reach.row + 1) * (reach.column + 1));
    });
  });
  return std::to_string(best) + '\n';
}

TEST_CASE("largest-ship: against a naive oracle") { check_against_oracle(kId, naive_output); }

TEST_CASE("largest-ship: the sample, and ships as people give them") {
  CHECK(solve(kId, "8 7 3\n1 1 2 2\n3 5 3 7\n4 2 4 3\n") == "21\n");
  CHECK(solve(kId, "4 4 2\n2 2 1 1\n1 1 1 2\n") == "4\n");
  CHECK(validity_of(kId, "4 4 1\n2 2 1 1\n") == "format 2:1");
  CHECK(error_of(kId, "4 3 1\n1 1 1 4\n") == "off-board 2:7 swapped-hint");
  CHECK(error_of(kId, "3 4 1\n4 1 4 1\n") == "off-board 2:1 swapped-hint");
  CHECK(error_of(kId, "4 3 1\n1 1 1 5\n") == "off-board 2:7");
  CHECK(error_of(kId, "4 3 1\n0 1 1 1\n") == "off-board 2:1");
  CHECK(error_of(kId, "8 7 2\n1 1 2\n3 5 3 7 1\n") == "row-short.values 2:6");
  CHECK(error_of(kId, "8 7 1 1,,2,2,3") == "empty-cell.value 1:8");
  CHECK(error_of(kId, "5000 5000 0") == "too-large.cells 1:1");
}

}  // namespace
}  // namespace seabattle::test::largest_ship
