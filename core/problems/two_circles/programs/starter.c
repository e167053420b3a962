#include <stdio.h>

int main(void) {
  int x1, y1, r1, x2, y2, r2;
  scanf("%d %d %d", &x1, &y1, &r1);
  scanf("%d %d %d", &x2, &y2, &r2);

  // TODO
  return 0;
}
