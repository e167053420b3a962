#include <algorithm>

#include "naive.hpp"

namespace seabattle::test::count_fleets {
namespace {

constexpr std::string_view kId = "count-fleets";

// Lists every placement, ship by ship in the order of their first cells.
struct Lister {
  Size size;
  Rows rows;
  std::vector<int> left;
  std::vector<std::pair<Cell, Cell>> placed = {};

  [[nodiscard]] bool fits(Cell first, Cell last) const {
    bool is_open = size.contains(last);
    for_each_cell({last.row - first.row + 1, last.column - first.column + 1}, [&](Cell step) {
      is_open = is_open && rows[first.row + step.row][first.column + step.column] == '.';
    });
    return is_open && std::ranges::all_of(
                          placed, [&](const auto& ship) { return are_apart({first, last}, ship); });
  }

  int count_from(int index) {
    if (std::ranges::max(left) == 0) return 1;
    if (index == size.area()) return 0;
    const Cell first = size.cell_at(index);
    int ways = count_from(index + 1);
    for (int reach = 0; reach < 4; ++reach) {
      for (const Cell last : {first + Cell{reach, 0}, first + Cell{0, reach}}) {
        if (left[reach] == 0 || !fits(first, last)) continue;
        --left[reach];
        placed.emplace_back(first, last);
        ways += count_from(index + 1);
        placed.pop_back();
        ++left[reach];
        if (reach == 0) break;
      }
    }
    return ways;
  }
};

std::string naive_output(const std::string& input) {
  Words words(input);
  const Size size{words.number(), words.number()};
  Lister lister{size,
                words.rows(size.rows),
                {words.number(), words.number(), words.number(), words.number()}};
  return std::to_string(lister.count_from(0)) + '\n';
}

TEST_CASE("count-fleets: against a naive oracle") { check_against_oracle(kId, naive_output); }

TEST_CASE("count-fleets: the sample, and a count past 64 bits") {
  CHECK(solve(kId, sized(Rows(7, ".......")) + "4 3 2 1") == "406664\n");
  CHECK(solve(kId, ".О.\n2 0 0 0") == "1\n");
  CHECK(error_of(kId, "3 4\n..o.\n....\n1 1 0 0\n") == "row-missing 4:1");
  CHECK(solve(kId, "```oo\n..\n1 0 0 0\n```") == "2\n");
  CHECK(scene_of(kId, "1 9\n.........\n5 0 0 0").board.value_or(Board{}).heat.empty());
  // Choosing 30 cells of 200 with no two adjacent is choosing 30 of 171.
  const std::string input = sized({std::string(200, '.')}) + "30 0 0 0";
  CHECK(verdict_of(kId, input, "2464841110946564122718435250985224") == "OK accepted");
  CHECK(verdict_of(kId, input, "24648411109465641227184352509852240") == "WA wrong-answer");
}

}  // namespace
}  // namespace seabattle::test::count_fleets
