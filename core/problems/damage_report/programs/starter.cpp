#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int rows, columns;
  cin >> rows >> columns;
  // field[row][column] is - for water, S for a ship's
  // intact cell and X for a hit one.
  vector<string> field(rows);
  for (string& line : field) cin >> line;

  // TODO: print how many ships are intact, damaged and sunk.
}
