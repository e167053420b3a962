#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int rows, columns;
  cin >> rows >> columns;
  // field[row][column] is * for a ship and . for water.
  // Rows and columns count from 0.
  vector<string> field(rows);
  for (string& line : field) cin >> line;

  // TODO: print the number of cells where the boat fits.
}
