#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int rows, columns;
  cin >> rows >> columns;
  // A cell is field[row][column], counted from 0.
  vector<string> field(rows);
  for (string& line : field) cin >> line;

  // TODO: count the ships, and print their number.
}
