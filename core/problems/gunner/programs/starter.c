#include <stdio.h>
#include <string.h>

// Fires at a cell, counted from 1, and returns the reply:
// miss, hit, sunk, or win for the last ship.
const char* shoot(int row, int column) {
  static char reply[8];
  printf("%d %d\n", row, column);
  // Without the flush, the judge does not get the shot.
  fflush(stdout);
  scanf("%7s", reply);
  return reply;
}

void play(void) {
  // TODO: use the replies, to win in fewer shots.
  for (int row = 1; row <= 10; ++row) {
    for (int column = 1; column <= 10; ++column) {
      if (strcmp(shoot(row, column), "win") == 0) return;
    }
  }
}

int main(void) {
  int games;
  scanf("%d", &games);
  for (int game = 0; game < games; ++game) play();
  return 0;
}
