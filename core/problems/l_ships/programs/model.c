#include <stdbool.h>
#include <stdio.h>

enum { kLongestArm = 4 };

int rows, columns;
char field[15][16];
// The group that was taken last, and its bounding box.
int group_rows[15 * 15], group_columns[15 * 15], size;
int top, bottom, left, right;

bool is_star(int row, int column) {
  if (row < 0 || row >= rows) return false;
  if (column < 0 || column >= columns) return false;
  return field[row][column] == '*';
}

// Flood fill: removes one group of stars from the field.
void take_group(int row, int column) {
  if (!is_star(row, column)) return;
  field[row][column] = '.';
  group_rows[size] = row;
  group_columns[size] = column;
  ++size;
  if (row > bottom) bottom = row;
  if (column < left) left = column;
  if (column > right) right = column;
  take_group(row - 1, column);
  take_group(row + 1, column);
  take_group(row, column - 1);
  take_group(row, column + 1);
}

// Whether every cell is in the bend's row or column.
bool bends_at(int row, int column) {
  for (int i = 0; i < size; ++i) {
    if (group_rows[i] == row) continue;
    if (group_columns[i] != column) return false;
  }
  return true;
}

// A ship runs along two sides of a square, from one corner.
bool is_ship(void) {
  int height = bottom - top + 1, width = right - left + 1;
  if (height != width || height > kLongestArm) return false;
  return bends_at(top, left) || bends_at(top, right) ||
         bends_at(bottom, left) || bends_at(bottom, right);
}

// The group is already removed, so any star at its corner
// belongs to another ship.
bool touches(void) {
  for (int i = 0; i < size; ++i) {
    int row = group_rows[i], column = group_columns[i];
    for (int r = row - 1; r <= row + 1; r += 2) {
      for (int c = column - 1; c <= column + 1; c += 2) {
        if (is_star(r, c)) return true;
      }
    }
  }
  return false;
}

void solve(void) {
  int ships_of_size[2 * kLongestArm] = {0};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (!is_star(row, column)) continue;
      size = 0;
      top = bottom = row;
      left = right = column;
      take_group(row, column);
      if (!is_ship() || touches()) {
        puts("NO");
        return;
      }
      ++ships_of_size[size];
    }
  }
  puts("YES");
  for (int cells = 1; cells < 2 * kLongestArm; ++cells) {
    while (ships_of_size[cells]-- > 0) printf("%d ", cells);
  }
  printf("\n");
}

int main(void) {
  int field_count;
  scanf("%d", &field_count);
  for (int i = 0; i < field_count; ++i) {
    scanf("%d %d", &rows, &columns);
    for (int row = 0; row < rows; ++row) {
      scanf("%s", field[row]);
    }
    solve();
  }
  return 0;
}
