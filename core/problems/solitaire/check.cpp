#include "problems/solitaire/check.hpp"

#include <algorithm>
#include <utility>

#include "grid/validation.hpp"
#include "problems/solitaire/explanation.hpp"
#include "scene/drawing.hpp"

namespace seabattle::solitaire {
namespace {

constexpr MessageTemplate kNotSolved{"solitaire.not-solved", "These ships are not a solution."};
constexpr MessageTemplate kShipOnWater{
    "solitaire.ship-on-water",
    "The clue in row {row}, column {column} is water, but a ship lies there."};
constexpr MessageTemplate kClueUncovered{
    "solitaire.clue-uncovered",
    "The clue in row {row}, column {column} is part of a ship, but no ship lies there."};
constexpr MessageTemplate kWrongPiece{
    "solitaire.wrong-piece",
    "The clue in row {row}, column {column} is “{given}”, but the ship has another part there."};
constexpr MessageTemplate kRowSum{
    "solitaire.row-sum", "Row {row} has {found} ship {found|cell|cells}, but its sum is {sum}."};
constexpr MessageTemplate kColumnSum{
    "solitaire.column-sum",
    "Column {column} has {found} ship {found|cell|cells}, but its sum is {sum}."};

FleetRules rules_of(const Puzzle& puzzle) {
  FleetRules rules;
  std::vector<int> lengths = puzzle.lengths;
  while (!lengths.empty()) {
    const int longest = std::ranges::max(lengths);
    rules.fleet.push_back({Shape::line(longest), static_cast<int>(std::erase(lengths, longest))});
  }
  return rules;
}

std::optional<Message> clue_fault(char given, char piece, Cell cell) {
  const auto [row, column] = cell + Cell{1, 1};
  if (given == clue::kNone || given == piece) return std::nullopt;
  if (given == clue::kWater) return kShipOnWater(row, column);
  if (piece == clue::kWater) return kClueUncovered(row, column);
  if (clue::allows(given, piece)) return std::nullopt;
  return kWrongPiece(row, column, std::string(1, given));
}

// The first line whose sum is passed. While ships are missing, a short line is no news.
std::optional<int> wrong_line(const std::vector<int>& found, const std::vector<int>& sums,
                              bool is_fleet_right) {
  for (int line = 0; line < std::ssize(sums); ++line) {
    if (found[line] > sums[line]) return line;
  }
  if (!is_fleet_right || found == sums) return std::nullopt;
  return static_cast<int>(std::ranges::mismatch(found, sums).in1 - found.begin());
}

}  // namespace

Puzzle full_puzzle_of(const Field& ships) {
  const Size size = ships.size();
  Puzzle puzzle{
      std::vector<int>(size.rows), std::vector<int>(size.columns), {}, Field(size, clue::kWater)};
  const Ships found(ships);
  for (int ship = 0; ship < found.count(); ++ship) {
    const auto cells = found.cells(ship);
    const int length = puzzle.lengths.emplace_back(found.size(ship));
    for (int i = 0; i < length; ++i) {
      ++puzzle.row_sums[cells[i].row];
      ++puzzle.column_sums[cells[i].column];
      puzzle.clues[cells[i]] = clue::piece_of(i, length, cells.front().row != cells.back().row);
    }
  }
  return puzzle;
}

Scene draw_faults(const Puzzle& puzzle, const Field& ships) {
  const Size size = puzzle.size();
  const Validation fleet = validate_field(ships, rules_of(puzzle), kMaxFaultsShown);
  const Puzzle found = full_puzzle_of(ships);
  Scene scene = answer_scene(Editor::kCells, "", kNotSolved());
  draw_validation(scene, ships, fleet);
  if (scene.board) {
    scene.board->puzzle = puzzle;
    // A ship's size would be written over its clue.
    scene.board->sizes.clear();
  }

  for_each_cell(size, [&](Cell cell) {
    const int ship = fleet.ships.at(cell);
    // A bent ship has no ends to compare.
    const bool is_bent = ship != Ships::kNone && !is_line(fleet.ships.cells(ship));
    if (is_bent && puzzle.clues[cell] != clue::kWater) return;
    if (auto fault = clue_fault(puzzle.clues[cell], found.clues[cell], cell)) {
      scene.marks.push_back({Mark::Kind::kFault, {cell}, std::move(*fault)});
    }
  });
  if (const auto row = wrong_line(found.row_sums, puzzle.row_sums, fleet.valid())) {
    Message fault = kRowSum(*row + 1, found.row_sums[*row], puzzle.row_sums[*row]);
    scene.marks.push_back(mark_row(size, *row, std::move(fault)));
  }
  if (const auto column = wrong_line(found.column_sums, puzzle.column_sums, fleet.valid())) {
    Message fault =
        kColumnSum(*column + 1, found.column_sums[*column], puzzle.column_sums[*column]);
    scene.marks.push_back(mark_column(size, *column, std::move(fault)));
  }
  return scene;
}

}  // namespace seabattle::solitaire
