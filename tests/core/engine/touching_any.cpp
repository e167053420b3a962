// The lines method, the readings of sunk cells, and the closed form for one-cell ships.
#include <cmath>
#include <map>

#include "brute_force.hpp"
#include "engine/engine.hpp"
#include "engine/few_ships/few_ships.hpp"
#include "engine/frontier/frontier.hpp"
#include "engine/lines/lines.hpp"
#include "engine/sunk_readings.hpp"

namespace seabattle::test {
namespace {

const Progress kNoProgress = [](double) {};

// A game of straight ships, whose marks mostly come from ships that were put on the board.
Game random_touching_game(Random& random, Size size, const std::vector<int>& lengths) {
  Game game{Rows(size.rows, std::string(size.columns, '.')), {}, "any"};
  Field ships(size, kWater);
  for (const int length : lengths) {
    game.ships.emplace_back(length, '#');
    const Outline outline = random.pick(Shape::line(length).outlines());
    const Cell first = size.cell_at(random.below(size.area()));
    if (!try_place(ships, outline, first, Touching::kAny)) continue;
    const bool is_sunk = random.below(4) == 0;
    for (const Cell step : outline) {
      if (!is_sunk && (length == 1 || random.below(5) != 0)) continue;
      game.board[first.row + step.row][first.column + step.column] = is_sunk ? '#' : 'x';
    }
  }
  for (int misses = random.below(1 + size.area() / 5); misses > 0; --misses) {
    const Cell cell = size.cell_at(random.below(size.area()));
    if (ships[cell] == kWater) game.board[cell.row][cell.column] = 'o';
  }
  game.only_remaining = random.below(8) == 0;
  return game;
}

std::vector<int> random_lengths(Random& random, int ships, int longest) {
  std::vector<int> lengths(ships);
  for (int& length : lengths) length = random.between(1, longest);
  return lengths;
}

// The heat map of a method that is given the whole fleet.
Grid<BigCount> cells_of(const PlacementModel& model, const BerthCounts& counts) {
  Grid<BigCount> cells(model.size());
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    model.for_each_cell_of(
        berth, [&](int cell) { cells[model.size().cell_at(cell)] += counts.uses[berth]; });
  }
  return cells;
}

}  // namespace

TEST_CASE("with touching any, the lines method and one-cell ships agree with brute force") {
  Random random(12);
  int possible = 0;
  for (int round = 0; round < 150; ++round) {
    const Size size{random.between(1, 4), random.between(2, 5)};
    const int ships = random.between(1, size.area() > 12 ? 3 : 4);
    const Game game = random_touching_game(random, size, random_lengths(random, ships, 3));
    INFO(game.describe());
    const std::set<ShipSet> expected = all_placements(game);
    possible += expected.empty() ? 0 : 1;
    const Position position = game.position();

    std::map<std::vector<Cell>, std::uint64_t> uses;
    Grid<std::uint64_t> covering(size);
    for (const ShipSet& placement : expected) {
      for (const auto& ship : placement) ++uses[ship];
      const Field field = draw_placement(position.board, {placement.begin(), placement.end()});
      for_each_cell(size, [&](Cell cell) { covering[cell] += field[cell] == kShip; });
    }
    const HeatMap map = heat_map(position);
    REQUIRE(map.total == BigCount(expected.size()));
    for_each_cell(size, [&](Cell cell) {
      REQUIRE(map.cells[cell] == BigCount(covering[cell]));
      REQUIRE(count_placements_over(position, cell) == map.cells[cell]);
    });

    const PlacementModel model(position);
    if (model.is_infeasible()) continue;
    const auto counter = lines_counter(model, model.budget(), kNoProgress);
    REQUIRE(counter->count() == map.total);
    const BerthCounts counts = counter->count_by_berth();
    for (BerthId berth{}; berth < model.berths(); ++berth) {
      std::vector<Cell> ship;
      model.for_each_cell_of(berth, [&](int cell) { ship.push_back(size.cell_at(cell)); });
      REQUIRE(counts.uses[berth] == BigCount(uses[ship]));
    }
  }
  CHECK(possible > 75);
}

TEST_CASE("with touching any, larger fleets agree with the frontier method") {
  Random random(13);
  int possible = 0;
  for (int round = 0; round < 100; ++round) {
    const Size size{random.between(3, 7), random.between(3, 6)};
    const Game game =
        random_touching_game(random, size, random_lengths(random, random.between(4, 9), 4));
    INFO(game.describe());
    const PlacementModel model(game.position());
    if (model.is_infeasible()) continue;
    const BerthCounts expected =
        frontier_counter(model, model.budget(), kNoProgress)->count_by_berth();
    possible += expected.total.is_zero() ? 0 : 1;

    const auto counter = lines_counter(model, model.budget(), kNoProgress);
    const BerthCounts counts = counter->count_by_berth();
    REQUIRE(counter->count() == expected.total);
    REQUIRE(counts.total == expected.total);
    REQUIRE(counts.uses == expected.uses);

    const HeatMap map = heat_map(game.position());
    const Grid<BigCount> cells = cells_of(model, expected);
    for_each_cell(size, [&](Cell cell) {
      REQUIRE(map.cells[cell] ==
              (game.board[cell.row][cell.column] == '#' ? expected.total : cells[cell]));
    });
  }
  CHECK(possible > 50);
}

TEST_CASE("the lines method is exact past 64 bits") {
  const PlacementModel model(empty_position(200, 3, "3 3 2 2 2 1 1 1 1", "any"));
  const BerthCounts expected =
      frontier_counter(model, model.budget(), kNoProgress)->count_by_berth();
  const BerthCounts counts = lines_counter(model, model.budget(), kNoProgress)->count_by_berth();
  CHECK(expected.uses[0] > BigCount(std::uint64_t{1} << 63) * BigCount(2));
  CHECK(counts.total == expected.total);
  CHECK(counts.uses == expected.uses);
}

TEST_CASE("the lines method recomputes the layers that do not fit") {
  const PlacementModel model(empty_position(30, 9, "4 3 3 2", "any"));
  const BerthCounts expected = few_ships_counter(model, kNoProgress)->count_by_berth();
  // Lowers the budget until the method declines.
  int budgets = 0;
  for (std::int64_t bytes = 1 << 20;; bytes -= bytes / 16, ++budgets) {
    std::vector<double> reported;
    const Progress progress = [&](double done) { reported.push_back(done); };
    std::unique_ptr<Counter> counter;
    const auto make = [&] {
      counter = lines_counter(model, model.budget().at_most(bytes), progress);
    };
    if (error_from(make) != "no error") break;
    REQUIRE(counter->count_by_berth().uses == expected.uses);
    CHECK(std::ranges::is_sorted(reported));
    CHECK((reported.front() > 0 && reported.back() > 0.9 && reported.back() <= 1));
  }
  CHECK(budgets > 5);
}

TEST_CASE("the lines method declines what it cannot count") {
  const auto declines = [](const Position& position) {
    return std::isinf(lines_cost(PlacementModel(position)));
  };
  CHECK_FALSE(declines(empty_position(10, 10, "4 3 2", "any")));
  CHECK(declines(empty_position(10, 10, "4 3 2", "corners")));
  CHECK(declines(empty_position(10, 10, "4 L3 2", "any")));
  CHECK(declines(empty_position(30, 30, "5 4 4 3 3 3 2 2 2 2", "any")));
  // Past the precision of its arithmetic.
  CHECK(declines(empty_position(1000, 2, "2 2 2 2 2 2 2 2 2 2 2 2", "any")));
}

TEST_CASE("the known counts with touching any") {
  // Confirmed by the frontier and few-ships methods: a cell's count is the total less that with a
  // miss on the cell.
  const HeatMap russian = heat_map(empty_position(10, 10, kRussian, "any"));
  CHECK(russian.total.to_string() == "1328786533779290712");
  CHECK(russian.cells[{0, 0}].to_string() == "168229691210769552");
  CHECK(russian.cells[{4, 4}].to_string() == "300534333450083352");
  const HeatMap seven = heat_map(empty_position(10, 10, "5 4 3 2 2 1 1", "any"));
  CHECK(seven.total.to_string() == "65441575782576");
  CHECK(seven.cells[{0, 0}].to_string() == "6457130582332");
  CHECK(seven.cells[{4, 4}].to_string() == "14487351290802");
}

TEST_CASE("sunk cells with too many readings are counted with the rest") {
  const Rows rows{"####o#.x.", "oooo##...", "###oo#...", "ooo##o...", "#o#oo....", "#o#o#.x.o"};
  const Position position =
      read_position(lines(rows), "4 4 3 3 3 L3 2 2 2 2 1 1 1 1", "any", false);
  const PlacementModel model(position);
  CHECK_FALSE(sunk_readings(model, position.board).has_value());
  const BigCount expected = frontier_counter(model, model.budget(), kNoProgress)->count();
  CHECK_FALSE(expected.is_zero());
  CHECK(count_placements(position) == expected);
}

TEST_CASE("long products and binomials satisfy Vandermonde's identity") {
  BigCount sum;
  for (int left = -1; left <= 151; ++left) {
    sum += BigCount::binomial(200, left) * BigCount::binomial(140, 150 - left);
  }
  CHECK(sum == BigCount::binomial(340, 150));
  CHECK(BigCount::binomial(100, 50).to_string() == "100891344545564193334812497256");
}

TEST_CASE("one-cell ships can fill a large board") {
  Position position = empty_position(100, 100, "1", "any");
  position.fleet[0].ships = 10'000;
  CHECK(heat_map(position).cells[{5, 7}] == BigCount(1));
  position.fleet[0].ships = 9'998;
  const HeatMap map = heat_map(position);
  CHECK(map.total == BigCount(10'000 * 9'999 / 2));
  CHECK(map.cells[{5, 7}] == BigCount(9'999 * 9'998 / 2));
}

}  // namespace seabattle::test
