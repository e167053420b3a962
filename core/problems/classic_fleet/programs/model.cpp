#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> board;

// There are no ships beyond the border.
bool is_star(int row, int column) {
  if (row < 0 || row >= 10) return false;
  if (column < 0 || column >= 10) return false;
  return board[row][column] == '*';
}

bool is_legal() {
  vector<int> sizes;
  for (int row = 0; row < 10; ++row) {
    for (int column = 0; column < 10; ++column) {
      if (!is_star(row, column)) continue;
      // Two stars on a diagonal mean a bend or a contact.
      for (int side : {-1, 1}) {
        if (is_star(row + 1, column + side)) return false;
      }

      // Measure each ship once, from its top left cell.
      bool above = is_star(row - 1, column);
      bool left = is_star(row, column - 1);
      if (above || left) continue;
      int height = 1, width = 1;
      while (is_star(row + height, column)) ++height;
      while (is_star(row, column + width)) ++width;
      sizes.push_back(max(height, width));
    }
  }
  sort(sizes.begin(), sizes.end());
  return sizes == vector<int>{1, 1, 1, 1, 2, 2, 2, 3, 3, 4};
}

int main() {
  int boards;
  cin >> boards;
  board.resize(10);
  for (; boards > 0; --boards) {
    for (string& line : board) cin >> line;
    cout << (is_legal() ? "YES" : "NO") << '\n';
  }
}
