#include <stdio.h>

// field[row][column] is # if surely empty, or else a dot.
char field[100][101];

int main(void) {
  // The side of the field, n, and the ship's length, k.
  int side, length;
  scanf("%d %d", &side, &length);
  for (int row = 0; row < side; ++row) scanf("%s", field[row]);

  // TODO: print the best cell's row and column, from 1.
  return 0;
}
