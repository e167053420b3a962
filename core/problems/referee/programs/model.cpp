#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int kDown[] = {-1, 0, 1, 0};
const int kRight[] = {0, -1, 0, 1};

int rows, columns;
vector<string> field;

// Past the border there is only water.
char cell_at(int row, int column) {
  if (row < 0 || row >= rows) return '.';
  if (column < 0 || column >= columns) return '.';
  return field[row][column];
}

// Walks each way over the hit cells, looking for a whole one.
bool is_afloat(int row, int column) {
  for (int side = 0; side < 4; ++side) {
    int y = row, x = column;
    while (cell_at(y, x) == 'x') {
      y += kDown[side];
      x += kRight[side];
    }
    if (cell_at(y, x) == '*') return true;
  }
  return false;
}

int main() {
  cin >> rows >> columns;
  field.resize(rows);
  for (string& line : field) cin >> line;

  int shots;
  cin >> shots;
  for (; shots > 0; --shots) {
    int row, column;
    cin >> row >> column;
    // The input counts from 1, and the field from 0.
    --row;
    --column;
    if (field[row][column] == '.') {
      cout << "miss\n";
      continue;
    }
    field[row][column] = 'x';
    if (is_afloat(row, column)) {
      cout << "hit\n";
    } else {
      cout << "sunk\n";
    }
  }
}
