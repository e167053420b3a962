#include "variants/classic_fleet/cutting.hpp"

#include <algorithm>
#include <utility>

#include "engine/engine.hpp"
#include "scene/drawing.hpp"
#include "text/reader.hpp"

namespace seabattle::variants::classic_fleet {
namespace {

constexpr MessageTemplate kManyCellsToCut{
    "too-large.classic-fleet.cells",
    "If ships may share a side, the fleet may have at most {limit} cells in all, and this one has "
    "{count}."};
constexpr MessageTemplate kManyCuts{
    "too-large.classic-fleet.cuts",
    "If ships may share a side, a program must try the ways to cut the cells into ships, and this "
    "fleet has too many. Take fewer ships or simpler shapes, or let ships touch only at corners."};
constexpr MessageTemplate kTraceCount{
    "classic-fleet.walk.count", "Count the stars: {found}. The fleet’s ships need {expected}."};
constexpr MessageTemplate kTraceTry{
    "classic-fleet.walk.try",
    "An unused ship of {size} {size|cell|cells} can start at the first free star. Take it, and cut "
    "the rest."};
constexpr MessageTemplate kTraceDeadEnd{
    "classic-fleet.walk.dead-end",
    "No unused ship is left to try at this star, so the choice before it, if any, is taken back."};
constexpr MessageTemplate kTraceAllCut{"classic-fleet.walk.all-cut",
                                       "Every star is in a ship, and every ship is used."};

std::vector<Cell> stars_of(const Field& board) {
  std::vector<Cell> stars;
  for_each_cell(board.size(), [&](Cell cell) {
    if (board[cell] == kShip) stars.push_back(cell);
  });
  return stars;
}

// Returns true to stop the search: the stars are cut, or the trace is full.
bool trace_rest(const std::vector<Cell>& stars, Fleet& unused, Trace& trace) {
  if (stars.empty()) trace.say(kTraceAllCut());
  if (stars.empty() || trace.is_cut()) return true;
  for (auto& [shape, ships] : unused) {
    if (ships == 0) continue;
    for (Outline ship : shape.outlines()) {
      for (Cell& cell : ship) cell = cell + stars.front();
      if (!std::ranges::includes(stars, ship)) continue;
      trace.step(Mark::Kind::kFocus, ship, kTraceTry(ship.size()));
      std::vector<Cell> rest;
      std::ranges::set_difference(stars, ship, std::back_inserter(rest));
      --ships;
      if (trace_rest(rest, unused, trace)) return true;
      ++ships;
    }
  }
  trace.step(Mark::Kind::kFault, stars.front(), kTraceDeadEnd());
  return false;
}

}  // namespace

void require_quick_cutting(const Fleet& fleet) {
  constexpr int kMaxCellsToCut = 40;
  // The classic fleet has 806,400.
  constexpr double kMaxCuts = 1'000'000;
  if (cell_count(fleet) > kMaxCellsToCut) {
    throw InputError(kManyCellsToCut(kMaxCellsToCut, cell_count(fleet)));
  }
  // A cut is an order of the ships, in which equal ones are alike, and a turn of each.
  double cuts = 1;
  int taken = 0;
  for (const auto& [shape, ships] : fleet) {
    for (int ship = 1; ship <= ships; ++ship) {
      cuts = cuts * ++taken * static_cast<double>(shape.outlines().size()) / ship;
    }
  }
  if (cuts > kMaxCuts) throw InputError(kManyCuts());
}

Validation validate_board(const Field& board, const Rules& rules, std::size_t max_faults) {
  if (rules.touching == Touching::kAny) {
    // The engine would first cut each group of stars, which is slow for a large one.
    std::optional<Fault> fault = find_wrong_cell_count(stars_of(board), rules.fleet);
    if (fault && (max_faults == 0 || fault->kind == Fault::Kind::kExtra)) {
      Validation validation{Ships(board), {}, {std::move(*fault)}, 1};
      validation.misfits.resize(validation.ships.count());
      return validation;
    }
  }
  return validate_fleet(board, {rules.fleet, rules.touching}, max_faults);
}

void trace_cutting(const Field& board, const Fleet& fleet, Trace& trace) {
  const std::vector<Cell> stars = stars_of(board);
  trace.start_from(draw_field(board));
  trace.say(kTraceCount(stars.size(), cell_count(fleet)));
  Fleet unused = fleet;
  if (std::ssize(stars) == cell_count(fleet)) trace_rest(stars, unused, trace);
}

}  // namespace seabattle::variants::classic_fleet
