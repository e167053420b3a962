// The checker of hardest-fleet: the output must be a legal placement of the fleet, with a ship on
// the latest cell that any placement covers.

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "package/sources/checker.hpp"

struct Step {
  int row;
  int column;
};
using Steps = std::vector<Step>;

struct ShipType {
  int ships;
  // Each way to turn or mirror the ship, as the steps from its first cell in reading order.
  std::vector<Steps> outlines;
};

constexpr int kRows = 1;
constexpr int kColumns = 1;
// In reading order, '#' for each cell that some legal placement covers.
constexpr const char* kCoverable = "#";

struct Rules {
  std::vector<ShipType> fleet = {{1, {{{0, 0}}}}};
  // The steps from a ship's cell to the cells that no other ship may take.
  Steps reach = {{0, 0}};
};

// The cell that `step` leads to from `cell`, if it is '#'. Otherwise -1.
int find_ship_cell(const std::string& cells, int cell, Step step) {
  const int row = cell / kColumns + step.row;
  const int column = cell % kColumns + step.column;
  if (row < 0 || row >= kRows || column < 0 || column >= kColumns) return -1;
  return cells[row * kColumns + column] == '#' ? row * kColumns + column : -1;
}

// Erases the ship that starts at `first`, if it has this outline and no other '#' is in its reach.
bool erase_ship(std::string& cells, int first, const Steps& outline, const Steps& reach) {
  std::string rest = cells;
  for (const Step step : outline) {
    const int cell = find_ship_cell(cells, first, step);
    if (cell < 0) return false;
    rest[cell] = '.';
  }
  for (const Step part : outline) {
    for (const Step step : reach) {
      const Step to_neighbour = {part.row + step.row, part.column + step.column};
      if (find_ship_cell(rest, first, to_neighbour) >= 0) return false;
    }
  }
  cells = rest;
  return true;
}

// Ships never share a side, so at most one outline can match at each cell.
void require_legal(std::string cells) {
  Rules rules;
  for (int first = 0; first < kRows * kColumns; ++first) {
    if (cells[first] != '#') continue;
    for (ShipType& type : rules.fleet) {
      for (const Steps& outline : type.outlines) {
        if (type.ships > 0 && erase_ship(cells, first, outline, rules.reach)) --type.ships;
      }
    }
    if (cells[first] != '#') continue;
    wrong_answer("The ship in row " + std::to_string(first / kColumns + 1) + ", column " +
                 std::to_string(first % kColumns + 1) +
                 " has a wrong shape, is one too many or touches another.");
  }
  for (const ShipType& type : rules.fleet) {
    if (type.ships == 0) continue;
    wrong_answer("A ship of size " + std::to_string(type.outlines[0].size()) + " is missing.");
  }
}

// The last round in which a '#' cell is shot.
int last_round(const std::vector<int>& order, const std::string& cells) {
  int last = 0;
  for (std::size_t cell = 0; cell < order.size(); ++cell) {
    if (cells[cell] == '#') last = std::max(last, order[cell]);
  }
  return last;
}

void check(Tokens& input, Tokens& output, Tokens& /*answer*/) {
  std::vector<int> order(kRows * kColumns);
  for (int& round : order) round = input.integer_between(1, kRows * kColumns);
  input.finish();
  if (std::set<int>(order.begin(), order.end()).size() != order.size()) {
    input.fail("Two cells are shot in the same round.");
  }

  std::string cells;
  for (int row = 0; row < kRows; ++row) cells += output.row(kColumns, ".#");
  output.finish();
  require_legal(cells);
  const int best = last_round(order, kCoverable);
  const int found = last_round(order, cells);
  if (found < best) {
    wrong_answer("This fleet is sunk in round " + std::to_string(found) +
                 ", but the best lasts until round " + std::to_string(best) + '.');
  }
}

int main(int argc, char** argv) { return run_checker(check, argc, argv); }
