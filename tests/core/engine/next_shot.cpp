#include "engine/next_shot.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "brute_force.hpp"
#include "engine/engine.hpp"
#include "engine/shots/targets.hpp"
#include "self_play.hpp"

namespace seabattle::test {
namespace shot_tests {
namespace {

using Cells = std::set<Cell>;

Cells as_set(const std::vector<Cell>& cells) { return {cells.begin(), cells.end()}; }

Cells cells_marked(const Field& board, char mark) {
  Cells cells;
  for_each_cell(board.size(), [&](Cell cell) {
    if (board[cell] == mark) cells.insert(cell);
  });
  return cells;
}

template <class Ship>
bool is_forbidden_by(const Ship& ship, Cell cell, const std::string& touching) {
  return std::ranges::any_of(ship, [&](Cell part) {
    const int down = std::abs(part.row - cell.row);
    const int across = std::abs(part.column - cell.column);
    if (touching == "none") return down <= 1 && across <= 1;
    return down + across <= (touching == "corners" ? 1 : 0);
  });
}

// For each unknown cell that some placement covers, how many do.
std::map<Cell, int> cover_counts(const Field& board, const std::set<ShipSet>& placements) {
  std::map<Cell, int> counts;
  for (const ShipSet& placement : placements) {
    for (const std::vector<Cell>& ship : placement) {
      for (const Cell cell : ship) {
        if (board[cell] == kUnknown) ++counts[cell];
      }
    }
  }
  return counts;
}

struct SolvedGame {
  Game game;
  bool is_possible = false;
  std::map<Cell, int> covers;
};

// Small random games. The tests share them, as the oracle takes seconds.
const std::vector<SolvedGame>& solved_games() {
  static const std::vector<SolvedGame> games = [] {
    Random random(1);
    std::vector<SolvedGame> solved;
    while (solved.size() < 700) {
      const Game game = random_game(random);
      const std::set<ShipSet> placements = all_placements(game);
      solved.push_back(
          {game, !placements.empty(), cover_counts(game.position().board, placements)});
    }
    return solved;
  }();
  return games;
}

// Calls `check(game, covers)` for those that have a shot left to fire.
template <class Check>
void for_open_games(Check check) {
  for (const SolvedGame& solved : solved_games()) {
    INFO(solved.game.describe());
    if (!solved.covers.empty()) check(solved.game, solved.covers);
  }
}

Cells shots_over_seeds(const Position& position, Level level, int seeds = 100) {
  Cells cells;
  for (int seed = 0; seed < seeds; ++seed) cells.insert(next_shot(position, level, seed));
  return cells;
}

Position position_of(const Rows& board, const std::string& fleet, std::string_view touching) {
  return read_position(lines(board), fleet, touching, false);
}

}  // namespace

TEST_CASE("every level shoots an unknown cell, or says why there is no shot") {
  std::map<std::string, int> outcomes;
  std::uint64_t seed = 0;
  for (const SolvedGame& solved : solved_games()) {
    INFO(solved.game.describe());
    const Position position = solved.game.position();
    std::string expected = solved.covers.empty() ? "game-over" : "no error";
    if (!solved.is_possible) expected = "impossible";
    ++outcomes[expected];
    for (const Level level : kLevels) {
      Cell shot;
      const std::string error = error_from([&] { shot = next_shot(position, level, ++seed); });
      if (error == "no error") CHECK(position.board.at_or(shot, kMissed) == kUnknown);
      // Only `exact` counts, so the others may miss that there is no placement.
      if (!solved.is_possible && level != Level::kExact && error == "no error") continue;
      CHECK(error == expected);
    }
  }
  for (const char* outcome : {"impossible", "game-over", "no error"}) CHECK(outcomes[outcome] > 5);
}

TEST_CASE("random spares only the water around sunk ships") {
  for_open_games([](const Game& game, const std::map<Cell, int>&) {
    const Position position = game.position();
    const Cells sunk = cells_marked(position.board, kShip);
    Cells open = cells_marked(position.board, kUnknown);
    std::erase_if(open, [&](Cell cell) { return is_forbidden_by(sunk, cell, game.touching); });
    CHECK(as_set(shots::random_targets(position)) == open);
  });
}

TEST_CASE("hunter shoots beside a hit, and only where one of the ships fits") {
  int wounded = 0;
  for_open_games([&](const Game& game, const std::map<Cell, int>&) {
    const Position position = game.position();
    const Cells hits = cells_marked(position.board, kWounded);
    wounded += hits.empty() ? 0 : 1;

    // Each ship by itself, with the sunk ones as placed and the hits as unknown.
    Game alone{game.board, {}, game.touching, true};
    for (std::string& row : alone.board) std::ranges::replace(row, kWounded, kUnknown);
    std::map<Cell, int> fits;
    for (const std::string& ship : game.ships) {
      alone.ships = {ship};
      fits.merge(cover_counts(position.board, all_placements(alone)));
    }
    for (const Cell cell : shots::hunter_targets(position, PlacementModel(position))) {
      CHECK(fits.contains(cell));
      CHECK((hits.empty() || is_forbidden_by(hits, cell, "corners")));
    }
  });
  CHECK(wounded > 50);
}

TEST_CASE("hunter extends a line of hits, and turns where the ship does") {
  const Rows board{".....", ".xx..", ".....", "....."};
  for (const char* touching : {"none", "corners", "any"}) {
    CHECK(shots_over_seeds(position_of(board, "4 2", touching), Level::kHunter) ==
          Cells{{1, 0}, {1, 3}});
  }
  CHECK(shots_over_seeds(position_of(board, "L3", "none"), Level::kHunter) ==
        Cells{{0, 1}, {0, 2}, {2, 1}, {2, 2}});
}

TEST_CASE("hunter's pattern meets a ship wherever it lies, in a fraction of the cells") {
  const std::map<std::string, int> most_misses{{"##", 17},    {"###", 11},     {"####", 7},
                                               {"##/#.", 17}, {"###/.#.", 11}, {"##/##", 11}};
  for (const auto& [ship, most] : most_misses) {
    INFO(ship);
    const Game game{Rows(6, "......"), {ship}, "none"};
    std::uint64_t seed = 0;
    for (const ShipSet& placement : all_placements(game)) {
      HiddenFleet fleet({6, 6}, {*placement.begin()});
      int misses = 0;
      while (fleet.shoot(next_shot(known_position(fleet, Touching::kNone), Level::kHunter,
                                   ++seed)) == Reply::kMiss) {
        ++misses;
      }
      CHECK(misses <= most);
    }
  }
}

TEST_CASE("exact chooses among the cells that the most placements cover") {
  for_open_games([](const Game& game, const std::map<Cell, int>& counts) {
    const Position position = game.position();
    int most = 0;
    for (const auto& [cell, count] : counts) most = std::max(most, count);
    Cells likeliest;
    for (const auto& [cell, count] : counts) {
      if (count == most) likeliest.insert(cell);
    }
    Random random(0);
    CHECK(as_set(shots::exact_targets(position, PlacementModel(position), random)) == likeliest);
  });
}

TEST_CASE("ties are broken evenly, and a seed repeats its shot") {
  const Position position = empty_position(4, 4, "2", "any");
  for (const Level level : kLevels) {
    INFO(name_of(level));
    std::map<Cell, int> times;
    constexpr int kSeeds = 2000;
    for (int seed = 0; seed < kSeeds; ++seed) ++times[next_shot(position, level, seed)];
    const std::map<Level, int> tied{{Level::kRandom, 16}, {Level::kHunter, 8}, {Level::kExact, 4}};
    CHECK(std::ssize(times) == tied.at(level));
    for (const auto& [cell, count] : times) CHECK(std::abs(count - kSeeds / tied.at(level)) < 70);
    CHECK(next_shot(position, level, 7) == next_shot(position, level, 7));
  }
}

TEST_CASE("each level sinks any fleet, and random takes the most shots") {
  for (const char* touching : {"none", "corners", "any"}) {
    for (const char* ships : {"3 2 2 1", "###/.#. L3 2"}) {
      INFO(ships, " ", touching);
      const Position empty = empty_position(6, 7, ships, touching);
      std::map<Level, int> shots;
      std::uint64_t seed = 0;
      for (const Placement& placement : sample_placements(empty, 1, 40)) {
        for (const Level level : kLevels) {
          const auto aim = [&](const Position& position, std::uint64_t move_seed) {
            const Cell cell = next_shot(position, level, move_seed);
            REQUIRE(position.board.at_or(cell, kMissed) == kUnknown);
            return cell;
          };
          shots[level] += shots_to_sink({{6, 7}, placement}, empty.touching, ++seed, aim);
        }
      }
      CHECK(shots[Level::kHunter] < shots[Level::kRandom]);
      CHECK(shots[Level::kExact] < shots[Level::kRandom]);
    }
  }
}

TEST_CASE("past the heat map's reach, exact still finishes a wounded ship") {
  Position position = empty_position(30, 30, kRussian, "none");
  position.board[{9, 9}] = position.board[{9, 10}] = kWounded;
  position.board[{9, 8}] = kMissed;
  CHECK(error_from([&] { heat_map(position, {}, 0.5); }) != "no error");
  CHECK(next_shot(position, Level::kExact, 1) == Cell{9, 11});
}

TEST_CASE("a position whose berths cannot be listed still gets a shot") {
  Position position = empty_position(1000, 1000, "900", "none");
  position.board[{0, 0}] = kWounded;
  position.board[{1, 0}] = kMissed;
  CHECK(error_from([&] { heat_map(position); }) == "too-large.listing");
  CHECK(position.board[next_shot(position, Level::kRandom, 1)] == kUnknown);
  CHECK(next_shot(position, Level::kHunter, 1) == Cell{0, 1});
  CHECK(next_shot(position, Level::kExact, 1) == Cell{0, 1});
}

}  // namespace shot_tests
}  // namespace seabattle::test
