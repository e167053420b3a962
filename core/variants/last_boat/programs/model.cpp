#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// The new ship, row by row: # is one of its cells.
const vector<string> kShip = {"###", ".#."};
// A ship blocks the cells within this squared distance:
// 0 is its own cells, 1 adds the sides, 2 adds the corners.
const int kReach = 1;

using Cells = vector<pair<int, int>>;

int rows, columns;
vector<string> field;

bool is_inside(int row, int column) {
  if (row < 0 || row >= rows) return false;
  return column >= 0 && column < columns;
}

// Whether the new ship may cover this cell.
bool is_free(int row, int column) {
  if (!is_inside(row, column)) return false;
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      if (down * down + right * right > kReach) continue;
      int r = row + down, c = column + right;
      if (is_inside(r, c) && field[r][c] == '*') return false;
    }
  }
  return true;
}

// Turn the ship four times, mirror it, and turn it again.
// A way is the sorted steps from its first cell, so the set
// keeps equal ways only once.
set<Cells> find_ways() {
  Cells cells;
  for (size_t r = 0; r < kShip.size(); ++r) {
    for (size_t c = 0; c < kShip[r].size(); ++c) {
      if (kShip[r][c] == '#') cells.emplace_back(r, c);
    }
  }
  set<Cells> ways;
  for (int turn = 0; turn < 8; ++turn) {
    for (auto& cell : cells) cell = {cell.second, -cell.first};
    sort(cells.begin(), cells.end());
    auto [top, left] = cells[0];
    for (auto& [r, c] : cells) {
      r -= top;
      c -= left;
    }
    ways.insert(cells);
    if (turn == 3) {
      for (auto& cell : cells) cell.second = -cell.second;
    }
  }
  return ways;
}

int main() {
  cin >> rows >> columns;
  field.resize(rows);
  for (string& line : field) cin >> line;

  // Try each way with its first cell on each cell.
  int placements = 0;
  for (const Cells& way : find_ways()) {
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        bool fits = true;
        for (auto [down, right] : way) {
          fits = fits && is_free(row + down, column + right);
        }
        if (fits) ++placements;
      }
    }
  }
  cout << placements << '\n';
}
