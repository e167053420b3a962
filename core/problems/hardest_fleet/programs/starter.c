#include <stdio.h>

enum { kSize = 10 };

int shots[kSize][kSize];

int main(void) {
  for (int row = 0; row < kSize; ++row) {
    for (int column = 0; column < kSize; ++column) {
      scanf("%d", &shots[row][column]);
    }
  }

  // TODO
  return 0;
}
