#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The new ship, row by row: # is one of its cells.
const vector<string> kShip = {"###", ".#."};

int main() {
  int rows, columns;
  cin >> rows >> columns;
  // field[row][column] is * for a ship and . for water.
  // Rows and columns count from 0.
  vector<string> field(rows);
  for (string& line : field) cin >> line;

  // TODO: print the number of placements of the ship.
}
