#include "puzzle/view.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <span>

#include "grid/runs.hpp"
#include "grid/ships.hpp"

namespace seabattle::puzzle {
namespace {

SumView sum_view(const Field& known, Cell start, Cell step, int sum) {
  SumView line;
  for (Cell cell = start; known.size().contains(cell); cell = cell + step) {
    if (known[cell] == mark::kShip) ++line.ships;
    if (known[cell] == mark::kUnknown) ++line.unknown;
  }
  if (line.ships == sum) line.state = SumView::State::kMet;
  if (line.ships > sum) line.state = SumView::State::kPassed;
  if (line.ships + line.unknown < sum) line.state = SumView::State::kShort;
  return line;
}

// Whether a ship goes on from `piece` towards `side`. `is_vertical` matters only for a middle.
bool continues_towards(Cell side, char piece, bool is_vertical) {
  if (piece == clue::kMiddle) return (side.column == 0) == is_vertical;
  return side == clue::step_into_ship(piece);
}

class ViewBuilder {
 public:
  ViewBuilder(const Puzzle& puzzle, const Field& marks)
      : puzzle_(puzzle), known_(known_cells(puzzle, marks)) {
    for (const int length : puzzle.lengths) longest_ = std::max(longest_, length);
  }

  View build() {
    const Size size = puzzle_.size();
    view_.pieces = known_;
    view_.faults = Grid<CellFault>(size);
    for (int row = 0; row < size.rows; ++row) {
      view_.rows.push_back(sum_view(known_, {row, 0}, kRight, puzzle_.row_sums[row]));
    }
    for (int column = 0; column < size.columns; ++column) {
      view_.columns.push_back(sum_view(known_, {0, column}, kDown, puzzle_.column_sums[column]));
    }

    Field mask(size, kWater);
    for_each_cell(size, [&](Cell cell) {
      if (!is_ship(cell)) return;
      mask[cell] = kShip;
      check_cell(cell);
    });
    const Ships ships(mask);
    for (int ship = 0; ship < ships.count(); ++ship) add_ship(ships.cells(ship));
    std::set<int, std::greater<>> lengths(puzzle_.lengths.begin(), puzzle_.lengths.end());
    for (const std::vector<Cell>& ship : finished_) lengths.insert(static_cast<int>(ship.size()));
    for (const int length : lengths) tick_off(length);

    view_.is_solved = is_solved();
    return view_;
  }

 private:
  [[nodiscard]] bool is_ship(Cell cell) const {
    return known_.at_or(cell, mark::kWater) == mark::kShip;
  }

  [[nodiscard]] bool has_shape(Cell cell) const {
    return is_ship(cell) && puzzle_.clues[cell] != clue::kNone &&
           puzzle_.clues[cell] != clue::kAnyPiece;
  }

  [[nodiscard]] bool can_grow(Cell cell, Cell side) const {
    const Cell next = cell + side;
    if (known_.at_or(next, mark::kWater) != mark::kUnknown) return false;
    if (has_shape(cell) && !continues_towards(side, puzzle_.clues[cell], side.column == 0)) {
      return false;
    }
    return view_.rows[next.row].state != SumView::State::kMet &&
           view_.columns[next.column].state != SumView::State::kMet;
  }

  [[nodiscard]] bool fits_shape(Cell cell, bool is_vertical) const {
    return std::ranges::all_of(kSides, [&](Cell side) {
      const char neighbour = known_.at_or(cell + side, mark::kWater);
      const bool continues = continues_towards(side, puzzle_.clues[cell], is_vertical);
      return neighbour != (continues ? mark::kWater : mark::kShip);
    });
  }

  void add_fault(Cell cell, CellFault fault) {
    if (view_.faults[cell] == CellFault::kNone) view_.faults[cell] = fault;
  }

  void check_cell(Cell cell) {
    for (const Cell corner : kCorners) {
      if (is_ship(cell + corner)) add_fault(cell, CellFault::kTouching);
    }
    if (!has_shape(cell)) return;
    view_.pieces[cell] = puzzle_.clues[cell];
    if (!fits_shape(cell, false) && !fits_shape(cell, true)) add_fault(cell, CellFault::kShape);
  }

  void add_ship(std::span<const Cell> cells) {
    const int length = static_cast<int>(cells.size());
    const auto all_in = [&](int Cell::* line) {
      return std::ranges::all_of(cells, [&](Cell cell) { return cell.*line == cells[0].*line; });
    };
    const bool is_vertical = all_in(&Cell::column);
    // A bent group has no pieces, and its cells are marked already as touching.
    if (!is_vertical && !all_in(&Cell::row)) return;

    const auto is_open = [&](Cell cell, Cell vertical, Cell horizontal) {
      return length < longest_ && ((is_vertical && can_grow(cell, vertical)) ||
                                   (all_in(&Cell::row) && can_grow(cell, horizontal)));
    };
    const bool is_start_open = is_open(cells.front(), kUp, kLeft);
    const bool is_end_open = is_open(cells.back(), kDown, kRight);
    bool is_finished = true;
    for (int i = 0; i < length; ++i) {
      const bool is_decided = !(i == 0 && is_start_open) && !(i == length - 1 && is_end_open);
      const char piece = clue::piece_of(i, length, is_vertical);
      if (is_decided && !has_shape(cells[i])) view_.pieces[cells[i]] = piece;
      if (length > longest_) add_fault(cells[i], CellFault::kTooLong);
      is_finished = is_finished && is_decided && view_.pieces[cells[i]] == piece;
    }
    if (is_finished) finished_.emplace_back(cells.begin(), cells.end());
  }

  void tick_off(int length) {
    const auto wanted = std::ranges::count(puzzle_.lengths, length);
    const auto found = std::ranges::count(finished_, length, std::ranges::ssize);
    for (int i = 0; i < std::max(wanted, found); ++i) {
      const auto state = i < found ? FleetShip::State::kFound : FleetShip::State::kMissing;
      view_.fleet.push_back({length, i < wanted ? state : FleetShip::State::kExtra});
    }
    if (found <= wanted) return;
    for (const std::vector<Cell>& ship : finished_) {
      if (std::ssize(ship) != length) continue;
      for (const Cell cell : ship) add_fault(cell, CellFault::kExtra);
    }
  }

  // With every sum met no ship can grow, so one that is not finished contradicts a clue.
  [[nodiscard]] bool is_solved() const {
    const auto is_met = [](const SumView& line) { return line.state == SumView::State::kMet; };
    const auto is_found = [](FleetShip ship) { return ship.state == FleetShip::State::kFound; };
    const Size size = puzzle_.size();
    std::ptrdiff_t stray_cells = std::ranges::count(known_.values(), mark::kShip);
    for (const std::vector<Cell>& ship : finished_) stray_cells -= std::ssize(ship);
    return std::ranges::all_of(view_.rows, is_met) && std::ranges::all_of(view_.columns, is_met) &&
           std::ranges::all_of(view_.fleet, is_found) && stray_cells == 0 &&
           view_.faults == Grid<CellFault>(size);
  }

  const Puzzle& puzzle_;
  Field known_;
  int longest_ = 0;
  std::vector<std::vector<Cell>> finished_;
  View view_;
};

}  // namespace

View view_of(const Puzzle& puzzle, const Field& marks) {
  return ViewBuilder(puzzle, marks).build();
}

}  // namespace seabattle::puzzle
