#include <algorithm>
#include <numeric>

#include "naive.hpp"

namespace seabattle::test::largest_ship {
namespace {

constexpr std::string_view kId = "largest-ship";

struct ListedShips {
  Size size;
  // The first and the last cell of each.
  std::vector<std::pair<Cell, Cell>> ships;
};

ListedShips read_board(const std::string& input) {
  Words words(input);
  const Size size{words.number(), words.number()};
  std::vector<std::pair<Cell, Cell>> ships(words.number());
  for (auto& [first, last] : ships) {
    first = {words.number() - 1, words.number() - 1};
    last = {words.number() - 1, words.number() - 1};
  }
  return {size, ships};
}

// Tries every rectangle against every ship.
std::string naive_output(const std::string& input) {
  const ListedShips board = read_board(input);
  const Size size = board.size;
  int best = 0;
  for_each_cell(size, [&](Cell first) {
    for_each_cell({size.rows - first.row, size.columns - first.column}, [&](Cell reach) {
      const auto is_apart = [&](const auto& ship) {
        return are_apart({first, first + reach}, ship);
      };
      if (std::ranges::all_of(board.ships, is_apart))
        best = std::max(best, (reach.row + 1) * (reach.column + 1));
    });
  });
  return std::to_string(best) + '\n';
}

TEST_CASE("largest-ship: against a naive oracle") { check_against_oracle(kId, naive_output); }

// For each pair of lines across the shorter side, the longest run that is free between them.
std::string output_by_pairs(Size size, const std::vector<std::pair<Cell, Cell>>& ships) {
  const bool is_turned = size.rows > size.columns;
  const auto turned = [&](Cell cell) { return is_turned ? Cell{cell.column, cell.row} : cell; };
  const auto [rows, columns] = turned({size.rows, size.columns});
  std::vector<std::string> field(rows + 2, std::string(columns + 2, '.'));
  for (const auto& ship : ships) {
    const Cell first = ship.first;
    const Cell reach = turned(ship.second - first);
    for_each_cell({reach.row + 3, reach.column + 3}, [&](Cell step) {
      const Cell cell = turned(first) + step;
      field[cell.row][cell.column] = '*';
    });
  }
  int best = 0;
  for (int top = 1; top <= rows; ++top) {
    std::vector<int> open(columns);
    std::iota(open.begin(), open.end(), 1);
    for (int bottom = top; bottom <= rows && !open.empty(); ++bottom) {
      std::erase_if(open, [&](int column) { return field[bottom][column] == '*'; });
      for (int i = 0, run = 0; i < std::ssize(open); ++i) {
        run = i > 0 && open[i - 1] + 1 == open[i] ? run + 1 : 1;
        best = std::max(best, run * (bottom - top + 1));
      }
    }
  }
  return std::to_string(best) + '\n';
}

TEST_CASE("largest-ship: the challenge keeps its stated limits, and its ships do not touch") {
  const std::vector<Test> tests = find_problem(kId).challenge_tests();
  REQUIRE(tests.size() == 5);
  for (const Test& test : tests) {
    CAPTURE(test.name);
    const auto [size, ships] = read_board(test.input);
    CHECK((size.rows <= 50'000 && size.columns <= 50'000 && size.area() <= 1'000'000));
    CHECK(ships.size() <= 10'000);
    CHECK(validity_of(kId, test.input).starts_with("past-limit"));
    // Two ships touch exactly if they overlap when each is grown down and to the right.
    Grid<int> covers({size.rows + 1, size.columns + 1});
    for (const auto& ship : ships) {
      const Cell reach = ship.second - ship.first;
      for_each_cell({reach.row + 2, reach.column + 2},
                    [&](Cell step) { ++covers[ship.first + step]; });
    }
    CHECK(std::ranges::max(covers.values()) == 1);
    // The first test is too slow for this oracle.
    if (&test != tests.data()) CHECK(test.answer == output_by_pairs(size, ships));
  }
}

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
