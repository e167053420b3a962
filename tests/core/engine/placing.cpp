#include "brute_force.hpp"
#include "engine/engine.hpp"
#include "formats/fleet_text.hpp"
#include "grid/shot_orders.hpp"

namespace seabattle::test {
namespace {

ShipSet to_set(const Placement& ships) { return {ships.begin(), ships.end()}; }

int last_round(const ShipSet& ships, const Grid<int>& order) {
  int last = 0;
  for (const auto& ship : ships) {
    for (const Cell cell : ship) last = std::max(last, order[cell]);
  }
  return last;
}

Validation validation_of(const Rows& rows, const std::string& fleet, std::string_view touching,
                         bool any_number = false) {
  return validate_fleet(read_drawing(lines(rows)),
                        {read_fleet(fleet), read_touching(touching), any_number}, 100);
}

std::string faults_of(const Validation& validation) {
  std::string text;
  for (const Fault& fault : validation.faults) {
    text += std::string(fault.message.code) + ':' + std::to_string(fault.cells.size()) + ' ';
  }
  return text;
}

}  // namespace

TEST_CASE("the hardest placement agrees with brute force") {
  Random random(6);
  int before_last_shot = 0;
  for (int round = 0; round < 300; ++round) {
    Game game = random_game(random);
    game.only_remaining = false;
    INFO(game.describe());
    const Position position = game.position();
    const Grid<int> order = shot_order("random", position.board.size(), random);
    const std::set<ShipSet> expected = all_placements(game);
    if (expected.empty()) {
      CHECK(error_from([&] { hardest_placement(position, order); }) == "impossible");
      continue;
    }
    int best = 0;
    for (const ShipSet& ships : expected) best = std::max(best, last_round(ships, order));
    const Hardest hardest = hardest_placement(position, order);
    CHECK(hardest.rounds == best);
    CHECK(expected.contains(to_set(hardest.ships)));
    CHECK(last_round(to_set(hardest.ships), order) == best);
    before_last_shot += best < order.size().area() ? 1 : 0;
  }
  CHECK(before_last_shot > 20);
}

TEST_CASE("the hardest placement needs no count, and is exact where the search gives up") {
  Random random(7);
  const Grid<int> wide = shot_order("spiral", {30, 30}, random);
  CHECK(hardest_placement(empty_position(30, 30, kRussian, "none"), wide).rounds == 900);

  // 25 lone boats fit on 9×9 in one way: on the cells whose row and column are both even.
  std::string boats;
  for (int boat = 0; boat < 25; ++boat) boats += "1 ";
  const Grid<int> order = shot_order("random", {9, 9}, random);
  int best = 0;
  for_each_cell({5, 5}, [&](Cell cell) { best = std::max(best, order[cell + cell]); });
  const Hardest hardest = hardest_placement(empty_position(9, 9, boats, "none"), order);
  CHECK(hardest.rounds == best);
  CHECK(hardest.ships.size() == 25);
  CHECK(error_from([&] { hardest_placement(empty_position(9, 9, boats + "1", "none"), order); }) ==
        "impossible");
}

TEST_CASE("sunk ships cost nothing on a board too large to count") {
  Rows rows(20, std::string(20, '.'));
  rows[0].replace(0, 12, "#.#.#.###.##");
  const Position position = read_position(lines(rows), kRussian, "none", false);
  const Placement ships = sample_placements(position, 1, 1).front();
  CHECK(ships.size() == 10);
  CHECK(validate_field(draw_placement(position.board, ships), {russian_fleet()}, 1).valid());
  CHECK(error_from([&] { sample_placements(position, 1, 50'001); }) == "too-large.samples");
}

TEST_CASE("a drawing is valid exactly when it is a placement") {
  Random random(8);
  int valid = 0;
  for (int round = 0; round < 300; ++round) {
    Game game = random_game(random);
    game.only_remaining = false;
    for (std::string& row : game.board) row.assign(row.size(), '.');
    // Drawn under the loosest rule, and sometimes corrupted, so that many are invalid.
    const std::set<ShipSet> loose = all_placements({game.board, game.ships, "any"});
    if (loose.empty()) continue;
    for (std::string& row : game.board) row.assign(row.size(), 'o');
    for (const auto& ship :
         *std::next(loose.begin(), random.below(static_cast<int>(loose.size())))) {
      for (const Cell cell : ship) game.board[cell.row][cell.column] = '#';
    }
    if (random.below(3) == 0) std::swap(game.board.front().front(), game.board.back().back());
    INFO(game.describe());

    const Position position = game.position();
    const Validation validation =
        validate_fleet(read_drawing(lines(game.board)), {position.fleet, position.touching}, 100);
    const std::set<ShipSet> splits = all_placements(game);
    REQUIRE(validation.valid() == !splits.empty());
    ShipSet ships;
    for (int ship = 0; ship < validation.ships.count(); ++ship) {
      ships.emplace(validation.ships.cells(ship).begin(), validation.ships.cells(ship).end());
    }
    CHECK(splits.contains(ships) == validation.valid());
    valid += validation.valid() ? 1 : 0;
  }
  CHECK((valid > 80 && valid < 220));
}

TEST_CASE("faults name their cells, also where ships may touch") {
  CHECK(faults_of(validation_of({"##.", "..#"}, "2 1 1", "none")) ==
        "corner-contact:2 missing-ship:0 ");
  CHECK(faults_of(validation_of({"##.", "..#"}, "2 1", "corners")).empty());
  CHECK(faults_of(validation_of({"###.##", ".#...."}, "2", "any", true)) == "no-split.shapes:4 ");
  CHECK(faults_of(validation_of({"###.###"}, "3 2 1", "any")).empty());
  CHECK(faults_of(validation_of({"##.##.##"}, "3 2 1", "any")) == "no-split:6 ");
  CHECK(faults_of(validation_of({"####"}, "3 2 2", "any")) == "missing-ship.cells:0 ");
  CHECK(faults_of(validation_of({"####"}, "2", "any")) == "extra-ship.cells:4 ");
  CHECK(validation_of(Rows(60, std::string(60, '#')), "2", "any", true).ships.count() == 1800);

  // Without two opposite corners a board has no cover of dominoes, which no short search shows.
  Rows mutilated(12, std::string(12, '#'));
  mutilated.front().front() = mutilated.back().back() = '.';
  CHECK(faults_of(validation_of(mutilated, "2", "any", true)) == "no-split.shapes:142 ");
}

}  // namespace seabattle::test
