#include <stdbool.h>
#include <stdio.h>

int rows, columns;
char field[100][101];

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

int main(void) {
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);

  int places = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (boat_fits(row, column)) ++places;
    }
  }
  printf("%d\n", places);
  return 0;
}
