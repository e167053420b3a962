#include <map>

#include "brute_force.hpp"
#include "engine/engine.hpp"
#include "engine/few_ships/few_ships.hpp"
#include "engine/frontier/frontier.hpp"

namespace seabattle::test {
namespace {

std::string count(int rows, int columns, const std::string& fleet, std::string_view touching) {
  return count_placements(empty_position(rows, columns, fleet, touching)).to_string();
}

std::string repeat(const std::string& ship, int times) {
  std::string fleet;
  for (int i = 0; i < times; ++i) fleet += ship + ' ';
  return fleet;
}

void check_method(Counter& counter, const PlacementModel& model,
                  const std::set<ShipSet>& expected) {
  CHECK(counter.count().low_bits() == expected.size());
  std::map<std::vector<Cell>, std::uint64_t> uses;
  for (const ShipSet& ships : expected) {
    for (const auto& ship : ships) ++uses[ship];
  }
  const BerthCounts counts = counter.count_by_berth();
  CHECK(counts.total.low_bits() == expected.size());
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    std::vector<Cell> ship;
    model.for_each_cell_of(berth, [&](int cell) { ship.push_back(model.size().cell_at(cell)); });
    REQUIRE(counts.uses[berth].low_bits() == uses[ship]);
  }
}

BigCount sum_of(const std::vector<BigCount>& counts) {
  BigCount sum;
  for (const BigCount& count : counts) sum += count;
  return sum;
}

}  // namespace

TEST_CASE("the known counts") {
  CHECK(count(7, 7, kRussian, "none") == "406664");
  CHECK(count(10, 10, kRussian, "none") == "1855545978831780");
  CHECK(count(10, 10, "5 4 3 3 2", "none") == "1925751392");
  CHECK(count(10, 10, "5 4 4 3 3 3 2 2 2 2", "none") == "26509655816984");
  CHECK(count(12, 12, kRussian, "none") == "1583844048828362000");
  CHECK(count(20, 10, kRussian, "none") == "252219245543738108854");
  const HeatMap map = heat_map(empty_position(10, 10, "5 4 3 3 2", "any"));
  CHECK(map.total.to_string() == "15046987768");
  CHECK(map.cells[{9, 0}].to_string() == "1203741932");
}

TEST_CASE("counts far past 64 bits are binomials and tilings") {
  CHECK(count(10, 20, repeat("1", 100), "any") ==
        "90548514656103281165404177077484163874504589675413336841320");
  CHECK(count(8, 8, repeat("2", 32), "any") == "12988816");
  CHECK(count(12, 12, repeat("2", 72), "any") == "53060477521960000");
}

TEST_CASE("both methods and the heat map agree with brute force") {
  Random random(4);
  const Progress silent = [](double) {};
  int possible = 0;
  for (int round = 0; round < 400; ++round) {
    const Game game = random_game(random);
    INFO(game.describe());
    const std::set<ShipSet> expected = all_placements(game);
    possible += expected.empty() ? 0 : 1;
    const Position position = game.position();

    Grid<std::uint64_t> covering(position.board.size());
    for (const ShipSet& ships : expected) {
      const Field field = draw_placement(position.board, {ships.begin(), ships.end()});
      for_each_cell(field.size(), [&](Cell cell) { covering[cell] += field[cell] == kShip; });
    }
    const HeatMap map = heat_map(position);
    REQUIRE(count_placements(position).low_bits() == expected.size());
    for_each_cell(covering.size(),
                  [&](Cell cell) { REQUIRE(map.cells[cell].low_bits() == covering[cell]); });

    const PlacementModel model(position);
    if (model.is_infeasible()) continue;
    check_method(*frontier_counter(model, model.budget(), silent), model, expected);
    check_method(*few_ships_counter(model, silent), model, expected);
  }
  CHECK(possible > 150);
}

TEST_CASE("the methods agree on long frontiers and very mixed fleets") {
  const Progress silent = [](double) {};
  const std::string mixed = "1 2 3 4 L3 ##/## ###/.#. ##./.## ###/#..";
  const Rows late_game{"####o###o##", "oooooooooo#", "##o###oo..o", "##oo#oo.x..",
                       "ooooooo....", "##o...o...o", "o##o..ooooo"};
  for (const Position& position :
       {empty_position(9, 10, "9 8 L5", "none"), empty_position(17, 17, "16 16 17", "corners"),
        read_position(lines(late_game), mixed, "any", false)}) {
    const PlacementModel model(position);
    const BerthCounts frontier = frontier_counter(model, model.budget(), silent)->count_by_berth();
    const BerthCounts few = few_ships_counter(model, silent)->count_by_berth();
    CHECK_FALSE(few.total.is_zero());
    CHECK(frontier.total == few.total);
    CHECK(frontier.uses == few.uses);
  }
}

TEST_CASE("a heat map sums to the count times the fleet's cells") {
  for (const auto& [position, cells] : {std::pair{empty_position(10, 10, kRussian, "none"), 20},
                                        std::pair{empty_position(60, 4, kRussian, "corners"), 20},
                                        std::pair{empty_position(100, 100, "4 L5", "none"), 9}}) {
    const HeatMap map = heat_map(position);
    CHECK(sum_of(map.cells.values()) == sum_of(std::vector(cells, map.total)));
    CHECK(map.total == count_placements(position));
    CHECK(map.cells[{1, 2}] == count_placements_over(position, {1, 2}));
  }
}

TEST_CASE("last-boat is one remaining ship that may touch at corners") {
  Random random(5);
  for (int round = 0; round < 100; ++round) {
    const Rows rows = random_field({random.between(1, 30), random.between(1, 30)}, 20, random);
    const BigCount places = count_placements(read_position(lines(rows), "1", "corners", true));
    CHECK(places.to_string() + '\n' == solve("last-boat", sized(rows)));
  }
}

TEST_CASE("past the budget a position is refused, unless it is plainly impossible") {
  CHECK(error_from([] { count(30, 30, kRussian, "none"); }) == "too-large.position");
  CHECK(count(30, 30, repeat("3", 200), "none") == "0");
  CHECK(count(30, 30, "31 4 3 3 2 2 2", "none") == "0");
}

TEST_CASE("progress only grows, from 0 to 1") {
  std::vector<double> reported;
  heat_map(empty_position(8, 8, kRussian, "none"), [&](double done) { reported.push_back(done); });
  REQUIRE(reported.size() > 10);
  CHECK(std::ranges::is_sorted(reported));
  CHECK((reported.front() > 0 && reported.back() > 0.9 && reported.back() <= 1));
}

}  // namespace seabattle::test
