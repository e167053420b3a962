#pragma once

#include <utility>

#include "formats/order_text.hpp"
#include "grid/shot_orders.hpp"
#include "judge/shrinker.hpp"
#include "judge/test_set.hpp"
#include "problems/hardest_fleet/solution.hpp"

namespace seabattle::hardest_fleet {

// Row after row, except that `last` trades places with the last cell.
inline Order rows_ending_at(Size board, Cell last) {
  Order order(board);
  for_each_cell(board, [&](Cell cell) { order[cell] = board.index_of(cell) + 1; });
  std::swap(order[last], order[board.cell_at(board.area() - 1)]);
  return order;
}

inline void add_cases(TestSet& set) {
  // A corner, an edge, and off the diagonal in each half, where a fixed fleet is likely to lie.
  for (const Cell last : {Cell{0, 0}, Cell{4, 9}, Cell{1, 2}, Cell{8, 3}}) {
    set.tricky(write_order(rows_ending_at(kBoard, last)));
  }
  if (!set.wants_large()) return;

  for_each_cell(kBoard, [&](Cell last) { set.edge(write_order(rows_ending_at(kBoard, last))); });
  set.edge(write_order(shot_order("chessboard", kBoard, set.random())));

  // No legal fleet covers two diagonal neighbours, so no fixed output passes this group.
  for (const Cell last : {Cell{6, 6}, Cell{7, 7}}) {
    Order order = shot_order("random", kBoard, set.random());
    std::swap(order[last], order[shot_in_round(order, kBoard.area())]);
    set.largest(write_order(order));
  }
}

// An order is simpler if fewer of its shots differ from reading order.
inline void shrink_order(Order& order, Shrinker& shrinker) {
  const Size board = order.size();
  std::vector<Cell> misplaced;
  for_each_cell(board, [&](Cell cell) {
    if (order[cell] != board.index_of(cell) + 1) misplaced.push_back(cell);
  });
  if (shrinker.picks(!misplaced.empty()))
    order = rows_ending_at(board, board.cell_at(board.area() - 1));
  if (shrinker.picks(misplaced.size() > 2)) {
    order = rows_ending_at(board, shot_in_round(order, board.area()));
  }
  const auto [begin, end] = pick_range(static_cast<int>(misplaced.size()), shrinker);
  for (int i = begin; i < end; ++i) {
    const Cell home = misplaced[i];
    std::swap(order[home], order[shot_in_round(order, board.index_of(home) + 1)]);
  }
}

}  // namespace seabattle::hardest_fleet
