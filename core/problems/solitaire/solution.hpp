// Where does the fleet lie, given the sums of the lines and a few clues?
//
// Backtracking: put a ship in a place, solve the rest, and take the ship back if that fails. With
// p places for each of k ships that is up to p^k tries, so the work is in giving up early:
//
// 1. Keep a list of the places that are still possible. A place leaves it when it touches a ship,
//    or would take a line past its sum.
// 2. Start with the longest ship, which has the fewest places and rules out the most. Give equal
//    ships their places in the order of the list, or each set of places is tried in every order.
// 3. Look ahead. Only the cells of the listed places can still become ship cells. Go back at once
//    if a line has too few of them, or if a clue that shows a ship is not among them.
//
// The worst case stays exponential, but a 10×10 puzzle with clues takes hundreds of tries.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/merge_sort.hpp"
#include "problems/solitaire/places.hpp"

namespace seabattle::solitaire {

struct SearchStep {
  // The last four are dead ends.
  enum class Kind : std::uint8_t { kPut, kTakeBack, kShortRow, kShortColumn, kLostClue, kNoPlace };

  Kind kind = Kind::kPut;
  // The ship that is put or taken back. For a dead end, the line or the clue's cell.
  Place cells = {};
  // The length of the ship, or the number of ship cells that the line lacks.
  int number = 0;
  // For a short line, the cells in it that a ship can still cover.
  int room = 0;
  // For a ship that is put, '#' on each cell that the ships to come can still cover.
  Field open = {};
};

// Returns whether the search should go on.
using SearchObserver = std::function<bool(const SearchStep&)>;

class Search {
 public:
  Search(Puzzle puzzle, SearchObserver observer)
      : left_(std::move(puzzle)), observer_(std::move(observer)) {
    merge_sort(left_.lengths, std::greater{});
  }

  // The ships, longest first. Nothing if there is no solution, or if the observer stops the search.
  std::optional<Places> run() && {
    if (!extend(possible(allowed_places(left_))) || is_stopped_) return std::nullopt;
    return std::move(ships_);
  }

 private:
  using Kind = SearchStep::Kind;

  bool extend(const Places& places) {
    if (const std::optional<SearchStep> dead_end = look_ahead(places)) {
      report(*dead_end);
      return false;
    }
    if (ships_.size() == left_.lengths.size()) return true;

    const int length = left_.lengths[ships_.size()];
    std::size_t next = 0;
    while (next < places.size() && places[next].length() == length && !is_stopped_) {
      const Place place = places[next++];
      ships_.push_back(place);
      add_to_sums(left_, place, -1);
      const Places later = possible(std::span(places).subspan(next));
      report({Kind::kPut, place, length, 0, draw_places(left_.size(), later)});
      if (extend(later)) return true;
      ships_.pop_back();
      add_to_sums(left_, place, 1);
      report({Kind::kTakeBack, place, length});
    }
    if (next == 0) report({.kind = Kind::kNoPlace, .number = length});
    return false;
  }

  // Those of `places` that the ships to come may take. Only the last ship is new to them.
  [[nodiscard]] Places possible(std::span<const Place> places) const {
    Places kept;
    if (ships_.size() == left_.lengths.size()) return kept;
    for (const Place& place : places) {
      if (place.length() <= left_.lengths[ships_.size()] && fits_sums(left_, place) &&
          (ships_.empty() || !place.touches(ships_.back()))) {
        kept.push_back(place);
      }
    }
    return kept;
  }

  [[nodiscard]] std::optional<SearchStep> look_ahead(const Places& places) const {
    const Size size = left_.size();
    const Field open = draw_places(size, places);
    const Field taken = draw_places(size, ships_);
    std::vector<int> in_row(size.rows);
    std::vector<int> in_column(size.columns);
    std::optional<SearchStep> lost_clue;
    for_each_cell(size, [&](Cell cell) {
      if (open[cell] != kWater) {
        ++in_row[cell.row];
        ++in_column[cell.column];
      } else if (!lost_clue && taken[cell] == kWater && clue::shows_ship(left_.clues[cell])) {
        lost_clue = {Kind::kLostClue, {cell, cell}};
      }
    });
    if (lost_clue) return lost_clue;
    for (int row = 0; row < size.rows; ++row) {
      if (in_row[row] >= left_.row_sums[row]) continue;
      const Place line{{row, 0}, {row, size.columns - 1}};
      return SearchStep{Kind::kShortRow, line, left_.row_sums[row], in_row[row]};
    }
    for (int column = 0; column < size.columns; ++column) {
      if (in_column[column] >= left_.column_sums[column]) continue;
      const Place line{{0, column}, {size.rows - 1, column}};
      return SearchStep{Kind::kShortColumn, line, left_.column_sums[column], in_column[column]};
    }
    return std::nullopt;
  }

  void report(const SearchStep& step) { is_stopped_ = is_stopped_ || !observer_(step); }

  // Its sums are what each line still lacks.
  Puzzle left_;
  Places ships_;
  SearchObserver observer_;
  bool is_stopped_ = false;
};

// The solution that the model programs print.
inline std::optional<Places> find_ships(const Puzzle& puzzle, SearchObserver observer) {
  return Search(puzzle, std::move(observer)).run();
}

}  // namespace seabattle::solitaire
