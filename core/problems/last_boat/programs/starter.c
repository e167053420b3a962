#include <stdio.h>

// field[row][column] is * for a ship and . for water.
// Rows and columns count from 0.
char field[100][101];

int main(void) {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);

  // TODO: print the number of cells where the boat fits.
  return 0;
}
