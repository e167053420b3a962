// The models' search, with every ship that it takes back.
#pragma once

#include <utility>
#include <vector>

#include "problems/solitaire/explanation.hpp"
#include "problems/solitaire/solution.hpp"
#include "scene/drawing.hpp"
#include "scene/trace.hpp"

namespace seabattle::solitaire {

inline constexpr MessageTemplate kTraceStart{
    "solitaire.walk.start",
    "Place the ships, longest first. The numbers count down the cells that each line still needs."};
inline constexpr MessageTemplate kTracePlace{
    "solitaire.walk.place",
    "Ship {ship} of {ships}: try {size} {size|cell|cells} here. No later ship can take a hatched "
    "cell."};
inline constexpr MessageTemplate kTraceRemove{
    "solitaire.walk.remove", "Go back: take ship {ship} off, and return its cells to the sums."};
inline constexpr MessageTemplate kTraceRow{
    "solitaire.walk.row",
    "Dead end: row {row} needs {lacking} more {lacking|cell|cells}, and has room for {room}."};
inline constexpr MessageTemplate kTraceColumn{"solitaire.walk.column",
                                              "Dead end: column {column} needs {lacking} more "
                                              "{lacking|cell|cells}, and has room for {room}."};
inline constexpr MessageTemplate kTraceClue{"solitaire.walk.clue",
                                            "Dead end: no ship can cover this clue any more."};
inline constexpr MessageTemplate kTraceStuck{
    "solitaire.walk.stuck", "Dead end: no place is left for a ship of {size} {size|cell|cells}."};
inline constexpr MessageTemplate kTraceRemoveAgain{
    "solitaire.walk.remove-again",
    "Ship {next} has no other place to try. Go back further: take ship {ship} off too."};
inline constexpr MessageTemplate kTraceDone{
    "solitaire.walk.done", "Every ship is placed and every sum is met. Print the field."};
inline constexpr MessageTemplate kTraceFailed{
    "solitaire.walk.failed", "Nothing is left to try, so the puzzle has no solution."};

class SearchTracer {
 public:
  SearchTracer(const Puzzle& puzzle, Trace& trace) : puzzle_(puzzle), trace_(trace) {}

  void record(const SearchStep& step) {
    trace_.step(mark_of(step));
    last_ = step.kind;
  }

 private:
  using Kind = SearchStep::Kind;

  static std::vector<Cell> cells_of(const Place& place) {
    std::vector<Cell> cells(place.length());
    for (int i = 0; i < place.length(); ++i) cells[i] = place.cell(i);
    return cells;
  }

  Mark put(const SearchStep& step) {
    ships_.push_back(step.cells);
    Mark mark{Mark::Kind::kShip, cells_of(step.cells),
              kTracePlace(ships_.size(), puzzle_.lengths.size(), step.number)};
    const Field taken = draw_places(puzzle_.size(), ships_);
    for_each_cell(taken.size(), [&](Cell cell) {
      if (taken[cell] == kWater && step.open[cell] == kWater) mark.zone.push_back(cell);
    });
    return mark;
  }

  Mark take_back(const SearchStep& step) {
    const std::size_t ship = ships_.size();
    ships_.pop_back();
    return {Mark::Kind::kTakeBack,
            {step.cells.first, step.cells.last},
            last_ == Kind::kTakeBack ? kTraceRemoveAgain(ship + 1, ship) : kTraceRemove(ship),
            true};
  }

  Mark mark_of(const SearchStep& step) {
    const Size size = puzzle_.size();
    const auto [row, column] = step.cells.first;
    switch (step.kind) {
      case Kind::kPut: return put(step);
      case Kind::kTakeBack: return take_back(step);
      case Kind::kShortRow: return mark_row(size, row, kTraceRow(row + 1, step.number, step.room));
      case Kind::kShortColumn:
        return mark_column(size, column, kTraceColumn(column + 1, step.number, step.room));
      case Kind::kLostClue:
        return {Mark::Kind::kFault, {step.cells.first, step.cells.last}, kTraceClue(), true};
      case Kind::kNoPlace: break;
    }
    return {Mark::Kind::kFault, {}, kTraceStuck(step.number)};
  }

  const Puzzle& puzzle_;
  Trace& trace_;
  Places ships_;
  Kind last_ = Kind::kPut;
};

inline void trace_search(const Puzzle& puzzle, Trace& trace) {
  Board board = empty_board(puzzle.size());
  board.puzzle = puzzle;
  board.shows_remainders = true;
  trace.start_from(std::move(board));
  trace.say(kTraceStart());
  SearchTracer tracer(puzzle, trace);
  const auto ships = find_ships(puzzle, [&](const SearchStep& step) {
    tracer.record(step);
    return !trace.is_cut();
  });
  trace.say(ships ? kTraceDone() : kTraceFailed());
}

}  // namespace seabattle::solitaire
