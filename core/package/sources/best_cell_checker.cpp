// The checker of best-cell: no cell may be covered by more positions of the ship than the chosen.

#include <algorithm>
#include <string>
#include <vector>

#include "package/sources/checker.hpp"

// For each cell, in reading order, the number of the ship's positions over it. O(side * side * k).
std::vector<int> count_positions(const std::string& cells, int side, int length) {
  std::vector<int> positions(cells.size());
  const auto try_position = [&](int first, int step) {
    for (int i = 0; i < length; ++i) {
      if (cells[first + i * step] != '.') return;
    }
    for (int i = 0; i < length; ++i) ++positions[first + i * step];
  };
  for (int line = 0; line < side; ++line) {
    for (int start = 0; start + length <= side; ++start) {
      try_position(line * side + start, 1);
      // A ship of one cell is the same either way.
      if (length > 1) try_position(start * side + line, side);
    }
  }
  return positions;
}

void check(Tokens& input, Tokens& output, Tokens& /*answer*/) {
  const int max_side = 4000;
  const int side = input.integer_between(1, max_side);
  const int length = input.integer_between(1, max_side);
  std::string cells;
  for (int row = 0; row < side; ++row) cells += input.row(side, ".#");
  input.finish();

  const long long row = output.integer();
  const long long column = output.integer();
  output.finish();
  if (std::min(row, column) < 1 || std::max(row, column) > side) {
    wrong_answer("There is no cell " + std::to_string(row) + ' ' + std::to_string(column) + '.');
  }
  const std::vector<int> positions = count_positions(cells, side, length);
  const int most = *std::max_element(positions.begin(), positions.end());
  const int found = positions[static_cast<std::size_t>((row - 1) * side + column - 1)];
  if (found < most) {
    wrong_answer("Positions over the chosen cell: " + std::to_string(found) +
                 ". Over the best: " + std::to_string(most) + '.');
  }
}

int main(int argc, char** argv) { return run_checker(check, argc, argv); }
