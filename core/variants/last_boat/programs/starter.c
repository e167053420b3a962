#include <stdio.h>

#define MAX_ROWS 100
#define MAX_COLUMNS 100

// The new ship, row by row: # is one of its cells.
const char* const kShip[] = {"###", ".#."};

// field[row][column] is * for a ship and . for water.
// Rows and columns count from 0.
char field[MAX_ROWS][MAX_COLUMNS + 1];

int main(void) {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);

  // TODO: print the number of placements of the ship.
  return 0;
}
