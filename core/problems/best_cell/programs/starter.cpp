#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  // The side of the field, n, and the ship's length, k.
  int side, length;
  cin >> side >> length;
  // field[row][column] is # if surely empty, or else a dot.
  vector<string> field(side);
  for (string& line : field) cin >> line;

  // TODO: print the best cell's row and column, from 1.
}
