#include <stdbool.h>
#include <stdio.h>

char board[10][11];

// There are no ships beyond the border.
bool is_star(int row, int column) {
  if (row < 0 || row >= 10) return false;
  if (column < 0 || column >= 10) return false;
  return board[row][column] == '*';
}

bool is_legal(void) {
  // The ships of each size that are still to be found.
  int missing[11] = {0, 4, 3, 2, 1};
  for (int row = 0; row < 10; ++row) {
    for (int column = 0; column < 10; ++column) {
      if (!is_star(row, column)) continue;
      // Two stars on a diagonal mean a bend or a contact.
      for (int side = -1; side <= 1; side += 2) {
        if (is_star(row + 1, column + side)) return false;
      }

      // Measure each ship once, from its top left cell.
      bool above = is_star(row - 1, column);
      bool left = is_star(row, column - 1);
      if (above || left) continue;
      int height = 1, width = 1;
      while (is_star(row + height, column)) ++height;
      while (is_star(row, column + width)) ++width;
      --missing[height > width ? height : width];
    }
  }
  for (int size = 1; size <= 10; ++size) {
    if (missing[size] != 0) return false;
  }
  return true;
}

int main(void) {
  int boards;
  scanf("%d", &boards);
  for (; boards > 0; --boards) {
    for (int row = 0; row < 10; ++row) scanf("%s", board[row]);
    puts(is_legal() ? "YES" : "NO");
  }
  return 0;
}
