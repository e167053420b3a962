#include <stdio.h>

int main(void) {
  // Each circle is its centre, x and y, and its radius, r.
  int x1, y1, r1, x2, y2, r2;
  scanf("%d %d %d", &x1, &y1, &r1);
  scanf("%d %d %d", &x2, &y2, &r2);

  // TODO: print YES if the circles share a point, or else NO.
  return 0;
}
