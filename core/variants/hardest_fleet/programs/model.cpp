#include <algorithm>
#include <bitset>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

const int kRows = 10;
const int kColumns = 10;
// Each kind of ship, with / between its rows, and how many.
const vector<pair<string, int>> kShips = {
    {"####", 1},
    {"###", 2},
    {"##", 3},
    {"#", 4},
};
const bool kCornersMayTouch = false;

const int kCells = kRows * kColumns;
using Cells = bitset<kCells>;
using Outline = vector<pair<int, int>>;

// One way to put one ship.
struct Spot {
  int kind;
  Cells taken;
  Cells blocked;
};

// The spots that start at each cell, and those that cover it.
vector<Spot> starting[kCells];
vector<Spot> covering[kCells];
vector<int> ships_left;
map<vector<int>, unordered_set<Cells>> failed;
Cells answer;

// The ship turned and mirrored every way, as steps from
// its first cell.
set<Outline> outlines(const string& drawing) {
  Outline cells;
  int row = 0, column = 0;
  for (char mark : drawing) {
    if (mark == '#') cells.push_back({row, column});
    ++column;
    if (mark == '/') ++row, column = 0;
  }
  set<Outline> found;
  for (int side = 0; side < 2; ++side) {
    for (int turn = 0; turn < 4; ++turn) {
      for (auto& cell : cells)
        cell = {cell.second, -cell.first};
      sort(cells.begin(), cells.end());
      auto [top, left] = cells[0];
      for (auto& [r, c] : cells) r -= top, c -= left;
      found.insert(cells);
    }
    for (auto& cell : cells) cell.second = -cell.second;
  }
  return found;
}

bool is_inside(int row, int column) {
  return row >= 0 && row < kRows && column >= 0 &&
         column < kColumns;
}

// The cells that a ship on this cell closes to the others.
Cells reach(int row, int column) {
  Cells cells;
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) {
      if (r != row && c != column && kCornersMayTouch) continue;
      if (is_inside(r, c)) cells.set(r * kColumns + c);
    }
  }
  return cells;
}

void add_spot(int kind, const Outline& outline, int first) {
  Spot spot{kind, {}, {}};
  for (auto [r, c] : outline) {
    int row = first / kColumns + r;
    int column = first % kColumns + c;
    if (!is_inside(row, column)) return;
    spot.taken.set(row * kColumns + column);
    spot.blocked |= reach(row, column);
  }
  starting[first].push_back(spot);
  for (int cell = 0; cell < kCells; ++cell) {
    if (spot.taken[cell]) covering[cell].push_back(spot);
  }
}

bool fill(const Cells& free, size_t need);

// Takes the first spot after which the other ships fit.
bool try_spots(const vector<Spot>& spots, const Cells& free,
               size_t need) {
  for (const Spot& spot : spots) {
    if (ships_left[spot.kind] == 0) continue;
    if ((spot.taken & free) != spot.taken) continue;
    --ships_left[spot.kind];
    bool fits =
        fill(free & ~spot.blocked, need - spot.taken.count());
    ++ships_left[spot.kind];
    if (fits) {
      answer |= spot.taken;
      return true;
    }
  }
  return false;
}

// The first free cell either starts a ship or is water.
// The ships that are left have `need` cells in all.
bool fill(const Cells& free, size_t need) {
  if (need == 0) return true;
  if (free.count() < need) return false;
  if (failed[ships_left].count(free)) return false;
  int first = 0;
  while (!free[first]) ++first;
  if (try_spots(starting[first], free, need)) return true;
  if (fill(Cells(free).reset(first), need)) return true;
  failed[ships_left].insert(free);
  return false;
}

int main() {
  vector<int> cell_shot_in(kCells + 1);
  for (int cell = 0; cell < kCells; ++cell) {
    int shot;
    cin >> shot;
    cell_shot_in[shot] = cell;
  }

  size_t need = 0;
  for (auto& [drawing, ships] : kShips) {
    int kind = static_cast<int>(ships_left.size());
    ships_left.push_back(ships);
    need += ships * count(drawing.begin(), drawing.end(), '#');
    for (const Outline& outline : outlines(drawing)) {
      for (int cell = 0; cell < kCells; ++cell) {
        add_spot(kind, outline, cell);
      }
    }
  }

  // The best fleet covers the latest cell that any fleet can.
  for (int shot = kCells; shot >= 1; --shot) {
    int cell = cell_shot_in[shot];
    if (try_spots(covering[cell], Cells().set(), need)) break;
  }

  for (int cell = 0; cell < kCells; ++cell) {
    cout << (answer[cell] ? '#' : '.');
    if (cell % kColumns == kColumns - 1) cout << '\n';
  }
}
