#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell {
  int row, column;
};

const Cell kSides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const Cell kCorners[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
const int kLongestArm = 4;

int rows, columns;
vector<string> field;

bool is_star(int row, int column) {
  if (row < 0 || row >= rows) return false;
  if (column < 0 || column >= columns) return false;
  return field[row][column] == '*';
}

// Flood fill: removes one group of stars from the field.
void take_group(int row, int column, vector<Cell>& group) {
  if (!is_star(row, column)) return;
  field[row][column] = '.';
  group.push_back({row, column});
  for (auto [down, right] : kSides) {
    take_group(row + down, column + right, group);
  }
}

// Whether every cell is in the bend's row or column.
bool bends_at(const vector<Cell>& group, Cell bend) {
  for (auto [row, column] : group) {
    if (row != bend.row && column != bend.column) return false;
  }
  return true;
}

// A ship runs along two sides of a square, from one corner.
bool is_ship(const vector<Cell>& group) {
  int top = rows, bottom = 0, left = columns, right = 0;
  for (auto [row, column] : group) {
    top = min(top, row);
    bottom = max(bottom, row);
    left = min(left, column);
    right = max(right, column);
  }
  int height = bottom - top + 1, width = right - left + 1;
  if (height != width || height > kLongestArm) return false;
  for (int row : {top, bottom}) {
    for (int column : {left, right}) {
      if (bends_at(group, {row, column})) return true;
    }
  }
  return false;
}

// The group is already removed, so any star at its corner
// belongs to another ship.
bool touches(const vector<Cell>& group) {
  for (auto [row, column] : group) {
    for (auto [down, right] : kCorners) {
      if (is_star(row + down, column + right)) return true;
    }
  }
  return false;
}

void solve() {
  vector<size_t> sizes;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (!is_star(row, column)) continue;
      vector<Cell> group;
      take_group(row, column, group);
      if (!is_ship(group) || touches(group)) {
        cout << "NO\n";
        return;
      }
      sizes.push_back(group.size());
    }
  }
  sort(sizes.begin(), sizes.end());
  cout << "YES\n";
  for (size_t size : sizes) cout << size << ' ';
  cout << '\n';
}

int main() {
  int field_count;
  cin >> field_count;
  for (int i = 0; i < field_count; ++i) {
    cin >> rows >> columns;
    field.resize(rows);
    for (string& line : field) cin >> line;
    solve();
  }
}
