#include <stdio.h>

enum { kSize = 10 };

// shots[row][column] is the round in which that cell is shot.
int shots[kSize][kSize];

int main(void) {
  for (int row = 0; row < kSize; ++row) {
    for (int column = 0; column < kSize; ++column) {
      scanf("%d", &shots[row][column]);
    }
  }

  // TODO: print a fleet that lasts longest, in . and #.
  return 0;
}
