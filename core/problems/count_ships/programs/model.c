#include <stdio.h>

char field[100][101];

int main(void) {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);

  int ships = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (field[row][column] != '*') continue;
      // Count only a ship's first cell:
      // no ship is above it or to its left.
      if (row > 0 && field[row - 1][column] == '*') continue;
      if (column > 0 && field[row][column - 1] == '*') continue;
      ++ships;
    }
  }
  printf("%d\n", ships);
  return 0;
}
