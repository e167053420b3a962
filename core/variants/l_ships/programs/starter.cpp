#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int field_count;
  cin >> field_count;
  for (int i = 0; i < field_count; ++i) {
    int rows, columns;
    cin >> rows >> columns;
    // field[row][column] is * for a ship and . for water.
    vector<string> field(rows);
    for (string& line : field) cin >> line;

    // TODO: print YES and the ships' sorted sizes, or NO.
  }
}
