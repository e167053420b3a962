#include <stdio.h>

#define ROWS 10
#define COLUMNS 10

// shots[row][column] is the round in which that cell is shot.
int shots[ROWS][COLUMNS];

int main(void) {
  for (int row = 0; row < ROWS; ++row) {
    for (int column = 0; column < COLUMNS; ++column) {
      scanf("%d", &shots[row][column]);
    }
  }

  // TODO: print a fleet that lasts longest, in . and #.
  return 0;
}
