// A brute force for the families that validate a field. It uses none of the core's shapes or rules.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "naive.hpp"

namespace seabattle::test {

using Cells = std::set<Cell>;

// A variant's parameters. Each ship is listed once for each copy of it.
struct NaiveRules {
  std::vector<Cells> ships;
  std::string touching;
  Size size;

  [[nodiscard]] std::string id(const std::string& family) const {
    std::string fleet;
    for (const Cells& ship : ships) {
      if (!fleet.empty()) fleet += '-';
      const int left = std::ranges::min(ship, {}, &Cell::column).column;
      const int right = std::ranges::max(ship, {}, &Cell::column).column;
      for (int row = ship.begin()->row; row <= ship.rbegin()->row; ++row) {
        if (row > ship.begin()->row) fleet += '/';
        for (int column = left; column <= right; ++column) {
          fleet += ship.contains({row, column}) ? '#' : '.';
        }
      }
    }
    return family + ":fleet=" + fleet + ":touching=" + touching +
           ":size=" + std::to_string(size.rows) + 'x' + std::to_string(size.columns);
  }
};

inline Cells straight_ship(int length) {
  Cells ship;
  for (int column = 0; column < length; ++column) ship.insert({0, column});
  return ship;
}

inline Cells equal_l_ship(int arm) {
  Cells ship = straight_ship(arm);
  for (int row = 0; row < arm; ++row) ship.insert({row, 0});
  return ship;
}

// Straight, or grown cell by cell.
inline Cells random_ship(int max_cells, Random& random) {
  const int cells = random.between(1, max_cells);
  if (random.below(3) == 0) return straight_ship(cells);
  Cells ship{Cell{}};
  while (std::ssize(ship) < cells) {
    const Cell from = *std::next(ship.begin(), random.below(static_cast<int>(ship.size())));
    ship.insert(from + kSides.at(random.below(4)));
  }
  return ship;
}

inline Cells stars_in(const Rows& rows) {
  Cells stars;
  for_each_cell({static_cast<int>(rows.size()), static_cast<int>(rows[0].size())}, [&](Cell cell) {
    if (rows[cell.row][cell.column] == '*') stars.insert(cell);
  });
  return stars;
}

// Every copy of the ship that lies on stars, and has no other star nearer than the rule allows.
inline std::set<Cells> copies_on(const Cells& stars, const Cells& ship,
                                 const std::string& touching) {
  // The greatest squared distance that is forbidden.
  const int reach = touching == "none" ? 2 : touching == "corners" ? 1 : 0;
  std::set<Cells> copies;
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    Cells turned;
    for (auto [row, column] : ship) {
      if (symmetry >= 4) std::swap(row, column);
      turned.insert({symmetry % 2 == 0 ? row : -row, symmetry % 4 < 2 ? column : -column});
    }
    for (const Cell star : stars) {
      const Cell shift = star - *turned.begin();
      const auto is_on_star = [&](Cell cell) { return stars.contains(cell + shift); };
      if (!std::ranges::all_of(turned, is_on_star)) continue;
      Cells copy;
      for (const Cell cell : turned) copy.insert(cell + shift);
      const auto is_too_near = [&](Cell other) {
        const auto is_in_reach = [&](Cell cell) {
          const auto [down, right] = other - cell;
          return down * down + right * right <= reach;
        };
        return std::ranges::any_of(copy, is_in_reach) && !copy.contains(other);
      };
      if (std::ranges::none_of(stars, is_too_near)) copies.insert(copy);
    }
  }
  return copies;
}

// Null if the variant is refused.
inline const Problem* try_variant(const std::string& id) {
  try {
    return &find_problem(id);
  } catch (const InputError&) {
    return nullptr;
  }
}

// The code of the refusal, or "made".
inline std::string outcome_of_making(const std::string& id) {
  try {
    find_problem(id);
    return "made";
  } catch (const InputError& error) {
    return std::string(error.remark().message.code);
  }
}

// Whether a program that is right for other rules fails one of the tests.
template <class Solver>
bool is_caught(const std::vector<Test>& tests, const NaiveRules& rules, Solver solver) {
  return std::ranges::any_of(
      tests, [&](const Test& test) { return solver(test.input, rules) != test.answer; });
}

}  // namespace seabattle::test
