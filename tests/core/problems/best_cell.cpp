#include <algorithm>

#include "naive.hpp"

namespace seabattle::test::best_cell {
namespace {

constexpr std::string_view kId = "best-cell";

// Lays the ship down in every position.
Grid<int> naive_counts(const std::string& input) {
  Words words(input);
  const int side = words.number();
  const int length = words.number();
  const Rows rows = words.rows(side);
  Grid<int> counts({side, side});
  for_each_cell(counts.size(), [&](Cell first) {
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
      std::vector<Cell> ship;
      for (Cell at = first; std::ssize(ship) < length && counts.size().contains(at) &&
                            rows[at.row][at.column] == '.';
           at = at + step) {
        ship.push_back(at);
      }
      if (std::ssize(ship) < length) continue;
      for (const Cell cell : ship) ++counts[cell];
    }
  });
  return counts;
}

TEST_CASE("best-cell: the checker accepts every best cell and no other") {
  for (const std::string& input : small_inputs(kId)) {
    CAPTURE(input);
    const Grid<int> counts = naive_counts(input);
    const int most = std::ranges::max(counts.values());
    REQUIRE(verdict_of(kId, input, solve(kId, input)) == "OK accepted");
    for_each_cell(counts.size(), [&](Cell cell) {
      const std::string output = join_numbers(std::vector{cell.row + 1, cell.column + 1});
      REQUIRE(verdict_of(kId, input, output) ==
              (counts[cell] == most ? "OK accepted" : "WA best-cell.worse"));
    });
  }
}

TEST_CASE("best-cell: the sample, and cells that are not there") {
  const std::string sample = "4 3\n#..#\n#.#.\n....\n.###\n";
  CHECK(solve(kId, sample) == "3 2\n");
  CHECK(scene_of(kId, sample).board.value_or(Board{}).labels == naive_counts(sample).values());
  for (const char* output : {"0 1", "1 2", "4294967297 1"}) {
    CHECK(verdict_of(kId, "1 1\n#\n", output) == "WA best-cell.outside");
  }
  CHECK(notes_of(kId, "1 1000000000000\n.\n") == "past-limit 1:3");
}

TEST_CASE("best-cell: the last cell that the trace remembers is the answer") {
  const Problem& problem = find_problem("best-cell");
  for (int seed = 1; seed <= 200; ++seed) {
    const Scene scene = problem.parse(problem.random_input(seed))->trace(0);
    Cell best;
    for (const Mark& step : scene.steps) {
      if (step.message.code == "best-cell.walk.better") best = step.cells.at(0);
    }
    CHECK(std::to_string(best.row + 1) + ' ' + std::to_string(best.column + 1) == scene.answer);
  }
}

}  // namespace
}  // namespace seabattle::test::best_cell
