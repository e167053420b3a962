#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int rows, columns;
  cin >> rows >> columns;
  vector<string> field(rows);
  for (string& line : field) cin >> line;
  // The ships of 1, 2, 3 and 4 cells.
  vector<int> fleet(4);
  for (int& ships : fleet) cin >> ships;

  // TODO: print the number of ways to place the fleet.
}
