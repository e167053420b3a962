#include <stdio.h>

char board[10][11];

int main(void) {
  int boards;
  scanf("%d", &boards);
  for (; boards > 0; --boards) {
    for (int row = 0; row < 10; ++row) scanf("%s", board[row]);

    // TODO
  }
  return 0;
}
