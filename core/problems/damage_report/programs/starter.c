#include <stdio.h>

// field[row][column] is - for water, S for a ship's
// intact cell and X for a hit one.
char field[1000][1001];

int main(void) {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);

  // TODO: print how many ships are intact, damaged and sunk.
  return 0;
}
