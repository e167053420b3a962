#include <stdio.h>

char field[10][11];

int main(void) {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);
  // The ships of 1, 2, 3 and 4 cells.
  int fleet[4];
  for (int i = 0; i < 4; ++i) scanf("%d", &fleet[i]);

  // TODO: print the number of ways to place the fleet.
  return 0;
}
