#pragma once

#include <algorithm>
#include <vector>

#include "base/merge_sort.hpp"
#include "problems/hardest_fleet/tests.hpp"
#include "variants/hardest_fleet/search.hpp"

namespace seabattle::variants::hardest_fleet {

using seabattle::hardest_fleet::Order;

// In reading order: the cells that some placement covers, or those that none does.
inline std::vector<Cell> cells_where(const Grid<Cover>& covers, bool is_covered) {
  std::vector<Cell> cells;
  for_each_cell(covers.size(), [&](Cell cell) {
    if (covers[cell].ships.any() == is_covered) cells.push_back(cell);
  });
  return cells;
}

// `order`, changed so that it ends with `best` and then the cells of `after`.
inline std::string ending_with(Order order, Cell best, const std::vector<Cell>& after = {}) {
  int round = order.size().area() - static_cast<int>(after.size());
  const auto shoot = [&](Cell cell) {
    std::swap(order[cell], order[seabattle::hardest_fleet::shot_in_round(order, round++)]);
  };
  shoot(best);
  for (const Cell cell : after) shoot(cell);
  return write_order(order);
}

inline void add_cases(const Grid<Cover>& covers, TestSet& set) {
  const Size board = covers.size();
  const Order rows = shot_order("rows", board, set.random());
  const std::vector<Cell> covered = cells_where(covers, true);
  const std::vector<Cell> never = cells_where(covers, false);
  std::vector<Cell> hardest = covered;
  merge_sort(hardest, [&](Cell a, Cell b) { return covers[a].work > covers[b].work; });

  // The first cell, two off the diagonal, and the one whose search is the longest.
  set.tricky(ending_with(rows, covered.front()));
  set.tricky(ending_with(rows, covered[covered.size() / 3]));
  set.tricky(ending_with(rows, covered[covered.size() * 5 / 6], never));
  set.tricky(ending_with(rows, hardest.front()));
  if (!never.empty()) set.tricky(ending_with(rows, covered.back(), {never.front()}));
  if (!set.wants_large()) return;

  // Whether a cell can be covered depends on every rule, so each is shot last once.
  for_each_cell(board, [&](Cell last) { set.edge(ending_with(rows, last)); });
  set.edge(write_order(shot_order("chessboard", board, set.random())));

  // The most work: every cell that is tried in vain, and then a hard one. The last cell is not in
  // the first one's answer, which makes it harder to pass with one fixed output.
  constexpr std::size_t kHardCells = 4;
  const Mask& first_answer = covers[hardest.front()].ships;
  const auto outside =
      std::ranges::find_if(hardest, [&](Cell cell) { return !first_answer[board.index_of(cell)]; });
  for (auto cell = hardest.begin(); cell != hardest.end(); ++cell) {
    if (static_cast<std::size_t>(cell - hardest.begin()) >= kHardCells && cell != outside) continue;
    set.largest(ending_with(shot_order("random", board, set.random()), *cell, never));
  }
}

}  // namespace seabattle::variants::hardest_fleet
