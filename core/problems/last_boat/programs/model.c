#include <stdbool.h>
#include <stdio.h>

// The steps to the neighbours: up, down, left and right.
const int kDown[] = {-1, 1, 0, 0};
const int kRight[] = {0, 0, -1, 1};

int rows, columns;
char field[100][101];

// There are no ships beyond the border.
bool is_ship(int row, int column) {
  if (row < 0 || row >= rows) return false;
  if (column < 0 || column >= columns) return false;
  return field[row][column] == '*';
}

// The cell and its four neighbours must all be free.
bool boat_fits(int row, int column) {
  if (is_ship(row, column)) return false;
  for (int side = 0; side < 4; ++side) {
    int r = row + kDown[side], c = column + kRight[side];
    if (is_ship(r, c)) return false;
  }
  return true;
}

int main(void) {
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);

  // Try the boat on every cell.
  int places = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (boat_fits(row, column)) ++places;
    }
  }
  printf("%d\n", places);
  return 0;
}
