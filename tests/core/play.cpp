#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>

#include "base/random.hpp"
#include "formats/fleet_text.hpp"
#include "game/placing.hpp"
#include "game/view.hpp"
#include "text/error.hpp"

namespace seabattle::test::play {
namespace {

using game::Side;
using Ship = std::vector<Cell>;

std::vector<game::Rules> some_rules() {
  return {{{6, 6}, read_fleet("3 2 2 1"), Touching::kNone},
          {{5, 7}, read_fleet("L3 3 1 1"), Touching::kCorners},
          {{4, 5}, read_fleet("###/#.. 3 2 2"), Touching::kAny}};
}

game::Record dealt(const game::Rules& rules, Random& random) {
  return {rules,
          game::random_fleet(rules, random.next()),
          game::random_fleet(rules, random.next()),
          {}};
}

bool are_too_close(Cell a, Cell b, Touching touching) {
  const int down = std::abs(a.row - b.row);
  const int across = std::abs(a.column - b.column);
  if (touching == Touching::kAny) return down + across == 0;
  return touching == Touching::kCorners ? down + across <= 1 : std::max(down, across) <= 1;
}

bool is_too_close(const Ship& ship, Cell cell, Touching touching) {
  return std::ranges::any_of(ship, [&](Cell part) { return are_too_close(part, cell, touching); });
}

// One side's board, worked out from the set of shots each time.
struct NaiveBoard {
  Placement ships;
  Touching touching;
  std::set<Cell> shots;

  [[nodiscard]] bool is_sunk(const Ship& ship) const {
    return std::ranges::all_of(ship, [&](Cell cell) { return shots.contains(cell); });
  }
  [[nodiscard]] int sunk() const {
    return static_cast<int>(
        std::ranges::count_if(ships, [&](const Ship& ship) { return is_sunk(ship); }));
  }
  [[nodiscard]] char mark(Cell cell) const {
    for (const Ship& ship : ships) {
      if (shots.contains(cell) && is_too_close(ship, cell, Touching::kAny)) {
        return is_sunk(ship) ? kShip : kWounded;
      }
    }
    if (shots.contains(cell)) return kMissed;
    for (const Ship& ship : ships) {
      if (is_sunk(ship) && is_too_close(ship, cell, touching)) return game::kCleared;
    }
    return kUnknown;
  }
  [[nodiscard]] Field marks(Size size) const {
    Field field(size);
    for_each_cell(size, [&](Cell cell) { field[cell] = mark(cell); });
    return field;
  }
  Reply shoot(Cell cell) {
    shots.insert(cell);
    if (mark(cell) == kMissed) return Reply::kMiss;
    if (mark(cell) == kWounded) return Reply::kHit;
    return sunk() == std::ssize(ships) ? Reply::kWin : Reply::kSunk;
  }
};

Cell random_open_cell(const Field& marks, Random& random) {
  for (;;) {
    const Cell cell = marks.size().cell_at(random.below(marks.size().area()));
    if (marks[cell] == kUnknown) return cell;
  }
}

template <class Work>
std::string refusal_of(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return std::string(error.remark().message.code);
  }
  return "accepted";
}

void check_whole_game(game::Record record, Level level, Random& random) {
  const Size size = record.rules.size;
  NaiveBoard own{record.player, record.rules.touching, {}};
  NaiveBoard enemy{record.computer, record.rules.touching, {}};
  bool is_players_turn = true;
  for (Reply reply = Reply::kMiss; reply != Reply::kWin;) {
    const Cell cell = is_players_turn ? random_open_cell(enemy.marks(size), random)
                                      : game::Match(record).computer_shot(level, random.next());
    NaiveBoard& target = is_players_turn ? enemy : own;
    REQUIRE(target.mark(cell) == kUnknown);
    reply = target.shoot(cell);
    record.shots.push_back(cell);

    const game::View view = game::view_of(record);
    CHECK(view.shots.back().reply == reply);
    CHECK((view.shots.back().side == Side::kPlayer) == is_players_turn);
    if (reply == Reply::kMiss) is_players_turn = !is_players_turn;
    CHECK((view.turn == Side::kPlayer) == is_players_turn);
    CHECK(view.is_over == (reply == Reply::kWin));
    CHECK(view.player.marks == own.marks(size));
    CHECK(view.computer.marks == enemy.marks(size));
    CHECK(std::ssize(view.computer.ships) ==
          (view.is_over ? std::ssize(enemy.ships) : enemy.sunk()));
    CHECK(std::ranges::count_if(view.targets, &game::ShipView::is_sunk) == enemy.sunk());
  }
}

TEST_CASE("play: whole games agree with a naive referee") {
  Random random(1);
  for (const game::Rules& rules : some_rules()) {
    for (const Level level : kLevels) {
      for (int round = 0; round < 3; ++round) check_whole_game(dealt(rules, random), level, random);
    }
  }
}

TEST_CASE("play: the computer's shot does not depend on where the hidden ships lie") {
  Random random(2);
  const game::Rules rules = some_rules().front();
  for (const Level level : kLevels) {
    const Cell shot = game::Match(dealt(rules, random)).computer_shot(level, 7);
    for (int round = 0; round < 5; ++round) {
      CHECK(game::Match(dealt(rules, random)).computer_shot(level, 7) == shot);
    }
  }
}

TEST_CASE("play: moved and turned ships stay on the board, and conflicts match a naive check") {
  Random random(3);
  for (const game::Rules& rules : some_rules()) {
    game::Record record = dealt(rules, random);
    CHECK(!game::view_of(record).conflict);
    for (int step = 0; step < 200; ++step) {
      if (step % 4 == 0) record.player = game::random_fleet(rules, random.next());
      Ship& changed = record.player[random.below(static_cast<int>(record.player.size()))];
      const Cell target{random.between(-3, 9), random.between(-3, 9)};
      const int pivot = random.below(static_cast<int>(changed.size()));
      changed = random.below(2) == 0 ? game::moved_ship(rules.size, changed, target)
                                     : game::turned_ship(rules.size, changed, pivot);

      // This throws if a ship has left the board or changed its shape.
      const game::View view = game::view_of(record);
      bool has_conflict = false;
      for (int ship = 0; ship < std::ssize(record.player); ++ship) {
        bool is_misplaced = false;
        for (int other = 0; other < std::ssize(record.player); ++other) {
          for (const Cell cell : record.player[other]) {
            is_misplaced |=
                other != ship && is_too_close(record.player[ship], cell, rules.touching);
          }
        }
        CHECK(view.player.ships[ship].is_misplaced == is_misplaced);
        has_conflict |= is_misplaced;
      }
      CHECK(view.conflict.has_value() == has_conflict);
    }
  }
}

TEST_CASE("play: a ship goes where it is put, and turns through all its orientations") {
  const Ship line{{4, 3}, {4, 4}, {4, 5}};
  CHECK(game::moved_ship({9, 9}, line, {1, 2}) == Ship{{1, 2}, {1, 3}, {1, 4}});
  CHECK(game::moved_ship({9, 9}, line, {-5, 8}) == Ship{{0, 6}, {0, 7}, {0, 8}});
  CHECK(game::turned_ship({9, 9}, line, 1) == Ship{{3, 4}, {4, 4}, {5, 4}});
  const Ship too_long_to_turn{{0, 0}, {0, 1}, {0, 2}, {0, 3}};
  CHECK(game::turned_ship({3, 9}, too_long_to_turn, 0) == too_long_to_turn);

  const Ship hook{{4, 3}, {4, 4}, {4, 5}, {5, 3}};
  std::set<Ship> seen;
  Ship ship = hook;
  for (int turn = 0; turn < 8; ++turn) seen.insert(ship = game::turned_ship({9, 9}, ship, 0));
  CHECK(seen.size() == 8);
  CHECK(ship == hook);
}

TEST_CASE("play: a game that breaks a rule is refused with that rule") {
  const game::Record good{{{4, 4}, read_fleet("2 1"), Touching::kNone},
                          {{{0, 0}, {0, 1}}, {{3, 3}}},
                          {{{0, 0}, {0, 1}}, {{3, 3}}},
                          {{0, 0}}};
  const auto after = [&](auto change) {
    game::Record record = good;
    change(record);
    return refusal_of([&] { game::view_of(record); });
  };
  const auto with_boat = [&](const Ship& boat) {
    return after([&](game::Record& record) { record.player[1] = boat; });
  };
  const auto with_shots = [&](const std::vector<Cell>& shots) {
    return after([&](game::Record& record) { record.shots = shots; });
  };
  CHECK(with_boat({{2, 2}}) == "accepted");
  CHECK(with_boat({{0, 1}}) == "misplaced.overlap");
  CHECK(with_boat({{0, 2}}) == "misplaced.side");
  CHECK(with_boat({{1, 2}}) == "misplaced.corner");
  CHECK(with_boat({{4, 0}}) == "bad-game.off-board");
  CHECK(with_boat({}) == "bad-game.fleet");
  CHECK(with_boat({{3, 0}, {3, 1}}) == "bad-game.fleet");
  CHECK(with_shots({{0, 0}, {0, 0}}) == "bad-game.shot");
  CHECK(with_shots({{0, 4}}) == "bad-game.shot");
  CHECK(with_shots({{3, 3}, {2, 2}}) == "bad-game.shot");
  CHECK(with_shots({{0, 0}, {0, 1}, {3, 3}, {3, 0}}) == "bad-game.after-end");
  CHECK(after([](game::Record& record) { record.computer.pop_back(); }) == "bad-game.fleet");
  CHECK(after([](game::Record& record) { record.rules.size.rows = 21; }) == "bad-game.size");
}

TEST_CASE("play: rules that allow no game say why") {
  const auto deal = [](Size size, const Fleet& fleet) {
    return refusal_of([&] { game::random_fleet({size, fleet, Touching::kNone}, 1); });
  };
  CHECK(deal({7, 7}, russian_fleet()) == "accepted");
  CHECK(deal({6, 6}, russian_fleet()) == "impossible.game");
  CHECK(deal({2, 9}, read_fleet("1")) == "bad-game.size");
  CHECK(deal({20, 20}, {{Shape::line(1), 61}}) == "bad-game.ships");
}

}  // namespace
}  // namespace seabattle::test::play
