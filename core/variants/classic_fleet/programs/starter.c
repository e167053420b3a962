#include <stdio.h>

#define ROWS 10
#define COLUMNS 10

// board[row][column] is * for a ship and 0 for water.
char board[ROWS][COLUMNS + 1];

int main(void) {
  int boards;
  scanf("%d", &boards);
  for (; boards > 0; --boards) {
    for (int row = 0; row < ROWS; ++row) {
      scanf("%s", board[row]);
    }

    // TODO: print YES if this board is legal, or else NO.
  }
  return 0;
}
