#include <stdbool.h>
#include <stdio.h>

char board[10][11];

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
      // A bend, too, puts two stars on a diagonal.
      if (is_star(row + 1, column - 1)) return false;
      if (is_star(row + 1, column + 1)) return false;

      if (is_star(row - 1, column)) continue;
      if (is_star(row, column - 1)) continue;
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
