#include <stdio.h>

// A cell is field[row][column], counted from 0.
char field[100][101];

int main(void) {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);

  // TODO: count the ships, and print their number.
  return 0;
}
