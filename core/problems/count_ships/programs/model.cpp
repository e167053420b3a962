#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int rows, columns;
  cin >> rows >> columns;
  vector<string> field(rows);
  for (string& line : field) cin >> line;

  int ships = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (field[row][column] != '*') continue;
      // Count only a ship's first cell:
      // no ship is above it or to its left.
      if (row > 0 && field[row - 1][column] == '*') continue;
      if (column > 0 && field[row][column - 1] == '*') continue;
      ++ships;
    }
  }
  cout << ships << '\n';
}
