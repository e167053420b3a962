/* damage-report by plain recursion, which goes up to a million calls deep. */
#include <stdio.h>
char field[1002][1002];
int fill(int row, int column) {
  char cell = field[row][column];
  if (cell != 'S' && cell != 'X') return 0;
  field[row][column] = '-';
  return (cell == 'S' ? 1 : 2) | fill(row, column + 1) | fill(row, column - 1) | fill(row + 1, column) | fill(row - 1, column);
}
int main() {
  int rows, columns, ships[4] = {0};
  scanf("%d %d", &rows, &columns);
  for (int row = 1; row <= rows; row++) scanf("%s", field[row] + 1);
  for (int row = 1; row <= rows; row++)
    for (int column = 1; column <= columns; column++) ships[fill(row, column)]++;
  printf("%d %d %d\n", ships[1], ships[3], ships[2]);
}
