#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>
using namespace std;

using Cells = vector<pair<int, int>>;

// The allowed shapes.
const vector<vector<string>> kShapes = {
    {"#"},
    {"##", "#."},
    {"###", "#..", "#.."},
    {"####", "#...", "#...", "#..."},
};
const bool kCornersMayTouch = false;
const Cells kSides = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const Cells kCorners = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

set<Cells> allowed;
int rows, columns;
vector<string> field;

// The cells in reading order, as steps from the first one.
Cells outline_of(Cells cells) {
  sort(cells.begin(), cells.end());
  auto [top, left] = cells[0];
  for (auto& [row, column] : cells) {
    row -= top;
    column -= left;
  }
  return cells;
}

// Every way to turn and mirror a ship.
vector<Cells> turns_of(const vector<string>& drawing) {
  Cells cells;
  for (size_t row = 0; row < drawing.size(); ++row) {
    for (size_t col = 0; col < drawing[row].size(); ++col) {
      if (drawing[row][col] == '#') cells.push_back({row, col});
    }
  }
  vector<Cells> turns;
  for (int turn = 0; turn < 8; ++turn) {
    for (auto& cell : cells) {
      cell = {cell.second, -cell.first};
      if (turn == 4) cell.second = -cell.second;
    }
    turns.push_back(outline_of(cells));
  }
  return turns;
}

bool is_star(int row, int column) {
  if (row < 0 || row >= rows) return false;
  if (column < 0 || column >= columns) return false;
  return field[row][column] == '*';
}

// Flood fill: removes one group of stars from the field.
void take_group(int row, int column, Cells& group) {
  if (!is_star(row, column)) return;
  field[row][column] = '.';
  group.push_back({row, column});
  for (auto [down, right] : kSides) {
    take_group(row + down, column + right, group);
  }
}

// The group is already removed, so any star at its corner
// belongs to another ship.
bool touches(const Cells& group) {
  for (auto [row, column] : group) {
    for (auto [down, right] : kCorners) {
      if (is_star(row + down, column + right)) return true;
    }
  }
  return false;
}

// Ships share no side, so each group must be one ship.
void solve() {
  vector<size_t> sizes;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (!is_star(row, column)) continue;
      Cells group;
      take_group(row, column, group);
      bool is_ship = allowed.count(outline_of(group)) > 0;
      if (!is_ship || (!kCornersMayTouch && touches(group))) {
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
  for (const auto& shape : kShapes) {
    for (const Cells& turn : turns_of(shape)) {
      allowed.insert(turn);
    }
  }
  int field_count;
  cin >> field_count;
  for (int i = 0; i < field_count; ++i) {
    cin >> rows >> columns;
    field.resize(rows);
    for (string& line : field) cin >> line;
    solve();
  }
}
