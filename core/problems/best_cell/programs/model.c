#include <stdio.h>

int side, length;
// With a margin all round, where every run ends.
char field[102][102];

// The free cells from this one on, up to a ship's length.
int run(int row, int column, int down, int right) {
  int cells = 0;
  while (cells < length && field[row][column] == '.') {
    ++cells;
    row += down;
    column += right;
  }
  return cells;
}

// How many positions in one direction cover the cell.
int positions(int row, int column, int down, int right) {
  int before = run(row, column, -down, -right);
  int after = run(row, column, down, right);
  return before + after > length ? before + after - length : 0;
}

int main(void) {
  scanf("%d %d", &side, &length);
  for (int row = 1; row <= side; ++row) {
    scanf("%s", &field[row][1]);
  }

  // With -1, a cell is chosen even if the ship fits nowhere.
  int most = -1, best_row = 0, best_column = 0;
  for (int row = 1; row <= side; ++row) {
    for (int column = 1; column <= side; ++column) {
      int across = positions(row, column, 0, 1);
      int down = positions(row, column, 1, 0);
      int count = across + down;
      if (count <= most) continue;
      most = count;
      best_row = row;
      best_column = column;
    }
  }
  printf("%d %d\n", best_row, best_column);
  return 0;
}
