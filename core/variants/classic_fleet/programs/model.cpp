#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>
using namespace std;

using Cells = vector<pair<int, int>>;

const int kRows = 10;
const int kColumns = 10;
// The ships' shapes, and how many there must be of each.
const vector<vector<string>> kShapes = {
    {"####"},
    {"###"},
    {"##"},
    {"#"},
};
const vector<int> kCounts = {1, 2, 3, 4};

const bool kCornersMayTouch = false;
const Cells kSides = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const Cells kCorners = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

// For each outline of a ship, the index of its shape.
map<Cells, size_t> kinds;
vector<string> board(kRows);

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
  if (row < 0 || row >= kRows) return false;
  if (column < 0 || column >= kColumns) return false;
  return board[row][column] == '*';
}

// Flood fill: removes one group of stars from the field.
void take_group(int row, int column, Cells& group) {
  if (!is_star(row, column)) return;
  board[row][column] = '0';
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
bool has_fleet() {
  vector<int> found(kShapes.size());
  for (int row = 0; row < kRows; ++row) {
    for (int column = 0; column < kColumns; ++column) {
      if (!is_star(row, column)) continue;
      Cells group;
      take_group(row, column, group);
      auto kind = kinds.find(outline_of(group));
      if (kind == kinds.end()) return false;
      if (!kCornersMayTouch && touches(group)) return false;
      ++found[kind->second];
    }
  }
  return found == kCounts;
}

// Backtracking: the first star is the first cell of some
// unused ship. Try each one that fits, and cut the rest.
bool can_cut(int from, vector<int>& unused) {
  for (; from < kRows * kColumns; ++from) {
    if (is_star(from / kColumns, from % kColumns)) break;
  }
  if (from == kRows * kColumns) return true;
  int row = from / kColumns, column = from % kColumns;
  for (const auto& [outline, kind] : kinds) {
    bool fits = unused[kind] > 0;
    for (auto [r, c] : outline) {
      fits = fits && is_star(row + r, column + c);
    }
    if (!fits) continue;
    --unused[kind];
    for (auto [r, c] : outline) {
      board[row + r][column + c] = '0';
    }
    if (can_cut(from, unused)) return true;
    for (auto [r, c] : outline) {
      board[row + r][column + c] = '*';
    }
    ++unused[kind];
  }
  return false;
}

// With the right number of stars, a cut uses every ship.
bool can_be_fleet() {
  long stars = 0, cells = 0;
  for (const string& line : board) {
    stars += count(line.begin(), line.end(), '*');
  }
  for (size_t i = 0; i < kShapes.size(); ++i) {
    for (const string& line : kShapes[i]) {
      long in_line = count(line.begin(), line.end(), '#');
      cells += kCounts[i] * in_line;
    }
  }
  vector<int> unused = kCounts;
  return stars == cells && can_cut(0, unused);
}

int main() {
  for (size_t i = 0; i < kShapes.size(); ++i) {
    for (const Cells& turn : turns_of(kShapes[i])) {
      kinds[turn] = i;
    }
  }
  int boards;
  cin >> boards;
  for (; boards > 0; --boards) {
    for (string& line : board) cin >> line;
    cout << (has_fleet() ? "YES" : "NO") << '\n';
  }
}
