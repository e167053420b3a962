#include "game/review.hpp"

#include <algorithm>

#include "engine/brute_force.hpp"

namespace seabattle::test {
namespace {

struct ReviewedGame {
  review::ShotLog log;
  std::set<ShipSet> placements;
};

// A small game in which every cell is shot, in a random order, until the fleet is sunk.
std::optional<ReviewedGame> random_reviewed_game(Random& random) {
  Game game = random_game(random);
  for (std::string& row : game.board) row.assign(row.size(), kUnknown);
  const std::set<ShipSet> placements = all_placements(game);
  if (placements.empty() || placements.begin()->empty()) return std::nullopt;
  const ShipSet& hidden =
      *std::next(placements.begin(), random.between(0, static_cast<int>(placements.size()) - 1));
  const Position position = game.position();
  review::ShotLog log{position.board.size(), position.touching, {hidden.begin(), hidden.end()}, {}};
  for (HiddenFleet fleet(log.size, log.ships); !fleet.is_sunk();) {
    const Cell cell = log.size.cell_at(random.between(0, log.size.area() - 1));
    if (!fleet.can_shoot(cell)) continue;
    fleet.shoot(cell);
    log.shots.push_back(cell);
  }
  return ReviewedGame{log, placements};
}

// What the last of `shots` tells: no cell for a miss, its own for a hit, or the ship that it sinks.
std::pair<bool, std::vector<Cell>> told_by(const ShipSet& ships, std::span<const Cell> shots) {
  const auto is_shot = [&](Cell cell) { return std::ranges::count(shots, cell) > 0; };
  for (const std::vector<Cell>& ship : ships) {
    if (std::ranges::count(ship, shots.back()) == 0) continue;
    if (std::ranges::all_of(ship, is_shot)) return {true, ship};
    return {false, {shots.back()}};
  }
  return {};
}

double share_covering(const std::set<ShipSet>& placements, Cell cell) {
  const auto covers = [&](const ShipSet& ships) {
    return !told_by(ships, std::span(&cell, 1)).second.empty();
  };
  return static_cast<double>(std::ranges::count_if(placements, covers)) /
         static_cast<double>(placements.size());
}

}  // namespace

TEST_CASE("a shot's odds are its share of the placements that would have given the same replies") {
  Random random(13);
  int reviewed = 0;
  for (int round = 0; round < 120; ++round) {
    std::optional<ReviewedGame> game = random_reviewed_game(random);
    if (!game) continue;
    const review::ShotLog& log = game->log;
    const ShipSet hidden(log.ships.begin(), log.ships.end());
    for (int shot = 0; shot < std::ssize(log.shots); ++shot, ++reviewed) {
      const auto earlier = std::span(log.shots).first(shot);
      double best = 0;
      for_each_cell(log.size, [&](Cell cell) {
        if (std::ranges::count(earlier, cell) > 0) return;
        best = std::max(best, share_covering(game->placements, cell));
      });
      const double odds = share_covering(game->placements, log.shots[shot]);
      const review::ShotReview result = review::review_shot(log, shot);
      CHECK(result.chance.odds == doctest::Approx(odds));
      CHECK(result.before.best.odds == doctest::Approx(best));
      CHECK(result.is_best == (odds == best));

      const auto fired = std::span(log.shots).first(shot + 1);
      const auto told = told_by(hidden, fired);
      CHECK((result.reply == Reply::kMiss) == told.second.empty());
      CHECK((result.reply >= Reply::kSunk) == told.first);
      CHECK((result.reply == Reply::kWin) == (fired.size() == log.shots.size()));
      std::erase_if(game->placements,
                    [&](const ShipSet& ships) { return told_by(ships, fired) != told; });
    }
    CHECK(review::shot_odds(log).best_cells.empty());
  }
  CHECK(reviewed > 300);
}

TEST_CASE("the odds show no ship that is afloat, and the final board shows all") {
  const review::ShotLog log{
      {1, 5}, Touching::kNone, {{{0, 0}}, {{0, 3}, {0, 4}}}, {{0, 0}, {0, 4}}};
  using enum Look;
  const review::ShotOdds odds = review::shot_odds(log);
  CHECK(odds.board.looks == std::vector{kSunk, kWater, kWater, kWater, kHit});
  CHECK(odds.best_cells == std::vector<Cell>{{0, 3}});
  CHECK(odds.best.percent == "100");
  CHECK(review::final_board(log).looks == std::vector{kSunk, kWater, kWater, kShip, kHitShip});
}

TEST_CASE("a log with an illegal shot is refused") {
  for (const Cell second : {Cell{0, 1}, Cell{0, 2}}) {
    const review::ShotLog log{{1, 2}, Touching::kNone, {{{0, 0}}}, {{0, 1}, second}};
    CHECK_THROWS_AS(review::shot_odds(log), std::invalid_argument);
    CHECK_THROWS_AS(review::review_shot(log, 1), std::invalid_argument);
  }
}

TEST_CASE("the summary sets the hits against their odds, and the odds against the best") {
  const std::vector<review::ShotValue> shots{{0.25, 0.5, true}, {0, 1, false},
                                             {0.5, 0.5, true},  {0, 0, true},
                                             {0.25, 1, false},  {0.25, 0.5, true}};
  const review::Summary summary = review::summarise(shots);
  CHECK(summary.hits == 3);
  CHECK(summary.expected_hits == 1.25);
  CHECK(summary.mean.percent == "25.0");
  CHECK(summary.best_mean.percent == "70.0");
  CHECK(summary.skill_percent == 36);
  CHECK(summary.luck == review::Luck::kGood);
  CHECK(summary.costliest == std::vector{1, 4, 0});

  const std::vector<review::ShotValue> nearly_best{{0.5, 0.501, false}, {0.5, 0.5, true}};
  CHECK(review::summarise(nearly_best).skill_percent == 99);
  CHECK(review::summarise(nearly_best).luck == review::Luck::kEven);
  CHECK(review::summarise(nearly_best).costliest.empty());
  CHECK(review::summarise(std::span(nearly_best).first(1)).luck == review::Luck::kBad);
}

}  // namespace seabattle::test
