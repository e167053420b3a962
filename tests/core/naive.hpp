// What the problems' naive oracles share. None of it uses the core's rules.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "support.hpp"

namespace seabattle::test {

// Reads a clean input.
class Words {
 public:
  explicit Words(const std::string& text) : stream_(text) {}

  int number() { return std::stoi(rows(1).front()); }
  Rows rows(int count) {
    Rows words(count);
    for (std::string& word : words) stream_ >> word;
    return words;
  }

 private:
  std::istringstream stream_;
};

// The problem's edge cases, and seeded random inputs.
inline std::vector<std::string> small_inputs(std::string_view id) {
  constexpr int kSeeds = 400;
  const Problem& problem = find_problem(id);
  std::vector<std::string> inputs;
  for (const Test& test : problem.tests()) {
    if (test.group == TestGroup::kEdges) inputs.push_back(test.input);
  }
  for (int seed = 1; seed <= kSeeds; ++seed) inputs.push_back(problem.random_input(seed));
  return inputs;
}

inline void check_against_oracle(std::string_view id,
                                 const std::function<std::string(const std::string&)>& oracle) {
  for (const std::string& input : small_inputs(id)) {
    CAPTURE(input);
    REQUIRE(solve(id, input) == oracle(input));
  }
}

// Whether two rectangles, each given by its first and last cell, have water between them.
inline bool are_apart(std::pair<Cell, Cell> a, std::pair<Cell, Cell> b) {
  const auto is_before = [](Cell last, Cell first) {
    return last.row + 1 < first.row || last.column + 1 < first.column;
  };
  return is_before(a.second, b.first) || is_before(b.second, a.first);
}

// The side-connected groups of `*`, each in reading order, found by comparing every two cells.
inline std::vector<std::vector<Cell>> naive_ships(const Rows& rows) {
  std::vector<std::vector<Cell>> ships;
  for_each_cell({static_cast<int>(rows.size()), static_cast<int>(rows[0].size())}, [&](Cell cell) {
    if (rows[cell.row][cell.column] != '*') return;
    const auto is_beside = [&](Cell other) {
      return std::abs(other.row - cell.row) + std::abs(other.column - cell.column) == 1;
    };
    std::vector<Cell> joined;
    for (std::vector<Cell>& ship : ships) {
      if (std::ranges::none_of(ship, is_beside)) continue;
      joined.insert(joined.end(), ship.begin(), ship.end());
      ship.clear();
    }
    joined.push_back(cell);
    std::ranges::sort(joined);
    std::erase(ships, std::vector<Cell>());
    ships.push_back(joined);
  });
  return ships;
}

inline bool are_straight_and_apart(const std::vector<std::vector<Cell>>& ships) {
  std::vector<std::pair<Cell, Cell>> earlier;
  for (const std::vector<Cell>& ship : ships) {
    const auto all_share = [&](int Cell::* axis) {
      return std::ranges::count(ship, ship.front().*axis, axis) == std::ssize(ship);
    };
    if (!all_share(&Cell::row) && !all_share(&Cell::column)) return false;
    for (const auto& other : earlier) {
      if (!are_apart({ship.front(), ship.back()}, other)) return false;
    }
    earlier.emplace_back(ship.front(), ship.back());
  }
  return true;
}

// Whether the ships fit on the zeros of `row`, `gap` cells apart, by trying every position.
inline bool can_hide(std::string_view row, int ships, int length, int gap) {
  if (ships == 0) return true;
  for (std::size_t first = 0; first + length <= row.size(); ++first) {
    const std::string_view rest = row.substr(std::min(first + length + gap, row.size()));
    const bool is_free = row.substr(first, length).find('1') == std::string_view::npos;
    if (is_free && can_hide(rest, ships - 1, length, gap)) return true;
  }
  return false;
}

}  // namespace seabattle::test
