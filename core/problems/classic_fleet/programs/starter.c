#include <stdio.h>

// board[row][column] is * for a ship and 0 for water.
char board[10][11];

int main(void) {
  int boards;
  scanf("%d", &boards);
  for (; boards > 0; --boards) {
    for (int row = 0; row < 10; ++row) scanf("%s", board[row]);

    // TODO: print YES if this board is legal, or else NO.
  }
  return 0;
}
