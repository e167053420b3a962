#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int rows, columns;
vector<string> field;
vector<pair<int, int>> waiting;
bool has_intact, has_hit;

// Turns a ship's cell to water, so that it is taken once.
void visit(int row, int column) {
  if (row < 0 || row >= rows) return;
  if (column < 0 || column >= columns) return;
  char& cell = field[row][column];
  if (cell == '-') return;
  if (cell == 'S') has_intact = true;
  if (cell == 'X') has_hit = true;
  cell = '-';
  waiting.emplace_back(row, column);
}

// Turns one ship to water, and notes which letters it had.
// A loop, as recursion would go too deep on a huge ship.
void flood(int first_row, int first_column) {
  has_intact = has_hit = false;
  visit(first_row, first_column);
  while (!waiting.empty()) {
    auto [row, column] = waiting.back();
    waiting.pop_back();
    visit(row - 1, column);
    visit(row + 1, column);
    visit(row, column - 1);
    visit(row, column + 1);
  }
}

int main() {
  cin >> rows >> columns;
  field.resize(rows);
  for (string& line : field) cin >> line;

  // Any ship's cell that is still there starts a new ship.
  int intact = 0, damaged = 0, sunk = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (field[row][column] == '-') continue;
      flood(row, column);
      if (has_intact && !has_hit) ++intact;
      if (has_intact && has_hit) ++damaged;
      if (!has_intact && has_hit) ++sunk;
    }
  }
  cout << intact << ' ' << damaged << ' ' << sunk << '\n';
}
