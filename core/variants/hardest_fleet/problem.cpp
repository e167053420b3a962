// A placement lasts until the last of its cells is shot, so the hardest one covers the latest cell
// that any placement can. On a tight board that need not be the last cell of all.
#include "variants/hardest_fleet/problem.hpp"

#include <utility>

#include "problems/hardest_fleet/order_problem.hpp"
#include "problems/list.hpp"
#include "variants/hardest_fleet/search.hpp"
#include "variants/hardest_fleet/tests.hpp"

namespace seabattle::variants::hardest_fleet {
namespace {

using seabattle::hardest_fleet::difficulty;
using seabattle::hardest_fleet::OrderProblem;
using seabattle::hardest_fleet::shot_in_round;

constexpr MessageTemplate kBoardTooLarge{
    "too-large.hardest-fleet.board",
    "The board may have at most {limit} rows and {limit} columns."};
constexpr MessageTemplate kBoardTooSmall{"bad-variant.hardest-fleet.small",
                                         "The board needs at least {limit} cells: a smaller one "
                                         "has too few orders of shots for the tests."};
constexpr MessageTemplate kSideContact{
    "bad-variant.hardest-fleet.touching",
    "Here ships may not touch along a side: an output would not show where one ends and the next "
    "begins."};
constexpr MessageTemplate kNoRoom{"impossible.hardest-fleet",
                                  "This fleet does not fit on a board of {rows}×{columns}."};
constexpr MessageTemplate kSearchTooLong{
    "too-large.hardest-fleet.search",
    "On a board of {rows}×{columns} this fleet is too hard to place, if it fits at all: the model "
    "solution would be too slow. Take a larger board or fewer ships."};

constexpr MessageTemplate kLatestCell{
    "hardest-fleet.variant.latest",
    "Of the cells that a ship can take, this one is shot last, so a ship must lie on it."};
constexpr MessageTemplate kLaterCells{
    "hardest-fleet.variant.later",
    "No placement of the whole fleet has a ship on a cell that is shot after round {round}."};
constexpr MessageTemplate kNeverCovered{
    "hardest-fleet.variant.never",
    "It is shot in round {round}. No placement of the whole fleet has a ship here."};
constexpr MessageTemplate kTraceTry{
    "hardest-fleet.variant.walk.try",
    "Go back from the last shot, and try to cover the cell of round {round}."};
constexpr MessageTemplate kTraceFail{
    "hardest-fleet.variant.walk.fail",
    "No ship can lie on the cell of round {round} and leave room for the others."};
constexpr MessageTemplate kTraceFirst{
    "hardest-fleet.variant.walk.first",
    "With this ship of {size} {size|cell|cells} on it, the search finds room for the rest."};
constexpr MessageTemplate kTracePlace{
    "hardest-fleet.variant.walk.place",
    "Go through the free cells row by row. A ship of {size} {size|cell|cells} starts here."};
constexpr MessageTemplate kTraceDone{
    "hardest-fleet.variant.walk.done",
    "All the ships are placed, and the last sinks in round {round}. This is one right answer."};

class HardestFleetVariant final : public OrderProblem {
 public:
  HardestFleetVariant(const Rules& rules, Grid<Cover> covers)
      : OrderProblem(rules.size, {rules.fleet, rules.touching}), covers_(std::move(covers)) {}

  [[nodiscard]] ProblemInfo info() const override {
    Random unused(0);
    const Order spiral = shot_order("spiral", board(), unused);
    ProblemInfo info = find_stock_problem("hardest-fleet").info();
    info.has_statistic = false;
    info.opening = write_order(spiral);
    info.samples = {info.opening};
    // One sample shows that the last shot may be of no use, if that can be.
    const std::vector<Cell> never = cells_where(covers_, false);
    if (!never.empty() && best_round(spiral) == board().area()) {
      info.samples.push_back(ending_with(spiral, never.front()));
    }
    return info;
  }

 private:
  [[nodiscard]] int best_round(const Order& order) const {
    int best = 0;
    for_each_cell(board(), [&](Cell cell) {
      if (covers_[cell].ships.any()) best = std::max(best, order[cell]);
    });
    return best;
  }

  [[nodiscard]] Field answer(const Order& order) const override {
    const Mask& ships = covers_[shot_in_round(order, best_round(order))].ships;
    Field field(board(), kWater);
    for_each_cell(board(), [&](Cell cell) {
      if (ships[board().index_of(cell)]) field[cell] = kShip;
    });
    return field;
  }

  [[nodiscard]] std::vector<Mark> mark_best(const Order& order, int best) const override {
    if (best == board().area()) return OrderProblem::mark_best(order, best);
    std::vector<Cell> later;
    for (int round = board().area(); round > best; --round) {
      later.push_back(shot_in_round(order, round));
    }
    return {{Mark::Kind::kFocus, {shot_in_round(order, best)}, kLatestCell()},
            {Mark::Kind::kCause, std::move(later), kLaterCells(best)}};
  }

  [[nodiscard]] std::optional<Mark> describe(const Order& order, int part,
                                             Cell cell) const override {
    std::optional<Mark> mark = OrderProblem::describe(order, part, cell);
    if (mark && covers_[cell].ships.none()) mark->message = kNeverCovered(order[cell]);
    return mark;
  }

  // The ships that the model programs keep, without the search's dead ends.
  void record_trace(const Order& order, const Field& field, Trace& trace) const override {
    Board empty = empty_board(board());
    empty.numbers = order.values();
    trace.start_from(std::move(empty));

    const int best = difficulty(order, field);
    for (int round = board().area(); round > best; --round) {
      trace.step(Mark::Kind::kMiss, shot_in_round(order, round), kTraceFail(round));
    }
    const Cell cell = shot_in_round(order, best);
    trace.step(Mark::Kind::kFocus, cell, kTraceTry(best));
    const Ships ships(field);
    const int first = ships.at(cell);
    trace.step(Mark::Kind::kShip, ships.cells(first), kTraceFirst(ships.size(first)));
    for (int ship = 0; ship < ships.count(); ++ship) {
      if (ship == first) continue;
      trace.step(Mark::Kind::kShip, ships.cells(ship), kTracePlace(ships.size(ship)));
    }
    trace.step(Mark::Kind::kFocus, cell, kTraceDone(best));
  }

  void add_tests(TestSet& set) const override { add_cases(covers_, set); }

  Grid<Cover> covers_;
};

}  // namespace

std::unique_ptr<Problem> make_problem(const Rules& rules) {
  constexpr int kMinCells = 4;
  const auto [rows, columns] = rules.size;
  if (rules.touching == Touching::kAny) throw InputError(kSideContact());
  if (rows > kMaxSide || columns > kMaxSide) throw InputError(kBoardTooLarge(kMaxSide));
  if (rules.size.area() < kMinCells) throw InputError(kBoardTooSmall(kMinCells));
  Covers covers = find_covers(rules.size, rules.fleet, rules.touching);
  if (covers.outcome == Covers::Outcome::kImpossible) throw InputError(kNoRoom(rows, columns));
  if (covers.outcome == Covers::Outcome::kTooLong) throw InputError(kSearchTooLong(rows, columns));
  return std::make_unique<HardestFleetVariant>(rules, std::move(covers.cells));
}

}  // namespace seabattle::variants::hardest_fleet
