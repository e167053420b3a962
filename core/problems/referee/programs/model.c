#include <stdbool.h>
#include <stdio.h>

const int kDown[] = {-1, 0, 1, 0};
const int kRight[] = {0, -1, 0, 1};

int rows, columns;
char field[100][101];

// Past the border there is only water.
char cell_at(int row, int column) {
  if (row < 0 || row >= rows) return '.';
  if (column < 0 || column >= columns) return '.';
  return field[row][column];
}

// Walks each way over the hit cells, looking for a whole one.
bool is_afloat(int row, int column) {
  for (int side = 0; side < 4; ++side) {
    int y = row, x = column;
    while (cell_at(y, x) == 'x') {
      y += kDown[side];
      x += kRight[side];
    }
    if (cell_at(y, x) == '*') return true;
  }
  return false;
}

int main(void) {
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);

  int shots;
  scanf("%d", &shots);
  for (; shots > 0; --shots) {
    int row, column;
    scanf("%d %d", &row, &column);
    // The input counts from 1, and the field from 0.
    --row;
    --column;
    if (field[row][column] == '.') {
      puts("miss");
      continue;
    }
    field[row][column] = 'x';
    if (is_afloat(row, column)) {
      puts("hit");
    } else {
      puts("sunk");
    }
  }
  return 0;
}
