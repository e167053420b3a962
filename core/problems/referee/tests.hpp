#pragma once

#include <array>
#include <string>
#include <utility>

#include "formats/field_text.hpp"
#include "judge/test_set.hpp"
#include "problems/common/straight_ships.hpp"
#include "problems/referee/solution.hpp"

namespace seabattle::referee {

inline std::string write_game(const Game& game) {
  std::string text = write_field(game.field) + std::to_string(game.shots.size()) + '\n';
  for (const auto [row, column] : game.shots) {
    text += join_numbers(std::array{row + 1, column + 1}) + '\n';
  }
  return text;
}

// Shoots at each ship cell and at each water cell with these chances, in a random order.
inline Game with_random_shots(Field field, int ship_percent, int water_percent, Random& random) {
  Game game{std::move(field)};
  for_each_cell(game.field.size(), [&](Cell cell) {
    const int percent = game.field[cell] == kShip ? ship_percent : water_percent;
    if (random.below(100) < percent) game.shots.push_back(cell);
  });
  if (game.shots.empty()) game.shots.push_back({0, 0});
  random.shuffle(game.shots);
  return game;
}

inline Game random_game(Scale scale, Random& random) {
  Field field = random_straight_ships(scale, random);
  return with_random_shots(std::move(field), 85, by_scale(scale, 15, 15, 85), random);
}

inline void add_cases(TestSet& set) {
  // The middle of a ship is hit last, and a ship of one cell sinks at once.
  set.tricky("3 4\n***.\n....\n*..*\n5\n1 1\n1 3\n2 2\n1 2\n3 4\n");
  // The one whole cell is far from the shot.
  set.tricky("4 3\n*..\n*.*\n*..\n*..\n5\n3 1\n2 1\n2 3\n1 1\n4 2\n");
  // Another ship in the row, or at the opposite border, does not keep this one afloat.
  set.tricky("2 5\n**.**\n.....\n4\n1 2\n1 3\n1 1\n1 5\n");
  set.tricky("5 2\n.*\n.*\n..\n.*\n.*\n5\n1 2\n2 2\n3 2\n5 2\n4 2\n");
  set.edge("1 1\n.\n1\n1 1\n");
  set.edge("1 1\n*\n1\n1 1\n");
  // A long ship is shot from each end in turn.
  set.edge("1 6\n******\n6\n1 1\n1 2\n1 3\n1 4\n1 5\n1 6\n");
  set.edge("1 6\n******\n6\n1 6\n1 5\n1 4\n1 3\n1 2\n1 1\n");
  set.edge("6 1\n*\n*\n*\n*\n*\n*\n6\n1 1\n2 1\n3 1\n4 1\n5 1\n6 1\n");
  set.edge("6 1\n*\n*\n*\n*\n*\n*\n6\n6 1\n5 1\n4 1\n3 1\n2 1\n1 1\n");
  // Shots go on after the last ship has sunk.
  set.edge("2 2\n*.\n..\n4\n1 1\n2 2\n1 2\n2 1\n");
  // The end of a row is not next to the start of the following one.
  set.edge("2 3\n..*\n*..\n2\n1 3\n2 1\n");
  // A miss between two ships does not join them.
  set.edge("3 3\n*.*\n...\n*.*\n5\n1 2\n2 1\n1 1\n2 3\n3 3\n");
  if (!set.wants_large()) return;

  // Every cell is shot: the most ships, and then the longest ones, across and down.
  for (const Cell step : {Cell{2, 2}, Cell{2, 1}, Cell{1, 2}}) {
    set.largest(write_game(with_random_shots(lattice_field(step), 100, 100, set.random())));
  }
}

}  // namespace seabattle::referee
