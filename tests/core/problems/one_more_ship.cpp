#include <algorithm>

#include "naive.hpp"

namespace seabattle::test::one_more_ship {
namespace {

constexpr std::string_view kId = "one-more-ship";

// Tries every position against every ship.
std::string naive_output(const std::string& input) {
  Words words(input);
  const Size size{words.number(), words.number()};
  std::vector<std::pair<Cell, Cell>> ships(words.number());
  for (auto& [first, last] : ships) {
    first.column = words.number() - 1;
    first.row = words.number() - 1;
    const int reach = words.number() - 1;
    last = first + (words.rows(1).front() == "V" ? Cell{reach, 0} : Cell{0, reach});
  }
  const int reach = words.number() - 1;
  int ways = 0;
  for_each_cell(size, [&](Cell first) {
    for (const Cell last : {first + Cell{reach, 0}, first + Cell{0, reach}}) {
      const auto is_apart = [&](const auto& ship) { return are_apart({first, last}, ship); };
      if (size.contains(last) && std::ranges::all_of(ships, is_apart)) ++ways;
    }
  });
  return std::to_string(reach == 0 ? ways / 2 : ways) + '\n';
}

TEST_CASE("one-more-ship: against a naive oracle") { check_against_oracle(kId, naive_output); }

TEST_CASE("one-more-ship: the numbers on the board add up to the answer") {
  for (const std::string& input : small_inputs(kId)) {
    const Scene scene = scene_of(kId, input);
    int sum = 0;
    for (const int label : scene.board.value_or(Board{}).labels) sum += label;
    REQUIRE(std::to_string(sum) == scene.answer);
  }
}

TEST_CASE("one-more-ship: a huge board is never stored, and is drawn as an overview") {
  CHECK(solve(kId, "30000 30000 0\n4\n") == "1799820000\n");
  CHECK(solve(kId, "1000000000 1000000000 0\n2\n") == "1999999998000000000\n");
  const Board board = scene_of(kId, "30000 1500 1\n1500 30000 1 V\n2\n").board.value_or(Board{});
  CHECK(board.size == Size{30, 2});
  CHECK(board.overview.value_or(OverviewScale{}).scale == 1000);
  CHECK(board.looks.back() == Look::kShip);
}

TEST_CASE("one-more-ship: reading") {
  CHECK(solve(kId, "4 4 2 1 2 2 v 3 1 2 Н 2") == "4\n");
  CHECK(error_of(kId, "4 4 1\n1 1 2 X\n2\n") == "one-more-ship.letter 2:7");
  CHECK(error_of(kId, "4 4 1\n1 4 2 V\n2\n") == "off-board.ship 2:1");
  CHECK(error_of(kId, "4 6 1\n1 4 3 V\n2\n") == "off-board.ship 2:1 swapped-hint");
  CHECK(error_of(kId, "4 6 1\n1 6 1 V\n2\n") == "off-board 2:3 swapped-hint");
  CHECK(error_of(kId, "4 6 1\n5 1 3 H\n2\n") == "off-board.ship 2:1");
  CHECK(error_of(kId, "1000000001 1 0 1") == "too-large.value 1:1");
}

}  // namespace
}  // namespace seabattle::test::one_more_ship
