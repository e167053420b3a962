#include <iostream>
#include <string>
#include <vector>
using namespace std;

int rows, columns;
vector<string> field;

bool is_ship(int row, int column) {
  if (row < 0 || row >= rows) return false;
  if (column < 0 || column >= columns) return false;
  return field[row][column] == '*';
}

bool boat_fits(int row, int column) {
  if (is_ship(row - 1, column)) return false;
  if (is_ship(row + 1, column)) return false;
  if (is_ship(row, column - 1)) return false;
  if (is_ship(row, column + 1)) return false;
  return !is_ship(row, column);
}

int main() {
  cin >> rows >> columns;
  field.resize(rows);
  for (string& line : field) cin >> line;

  int places = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (boat_fits(row, column)) ++places;
    }
  }
  cout << places << '\n';
}
