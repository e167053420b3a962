#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int rows, columns, shots;
  cin >> rows >> columns;
  vector<string> field(rows);
  for (string& line : field) cin >> line;

  cin >> shots;
  for (; shots > 0; --shots) {
    int row, column;
    cin >> row >> column;
    // The input counts from 1, and the field from 0.
    --row;
    --column;

    // TODO: print miss, hit or sunk for this shot.
  }
}
