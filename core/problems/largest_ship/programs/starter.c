#include <stdio.h>

struct Ship {
  int top, left, bottom, right;
} ships[10000];

int main(void) {
  int rows, columns, count;
  scanf("%d %d %d", &rows, &columns, &count);
  for (int i = 0; i < count; ++i) {
    scanf("%d %d", &ships[i].top, &ships[i].left);
    scanf("%d %d", &ships[i].bottom, &ships[i].right);
  }

  // TODO: print the largest area of a new ship.
  return 0;
}
