#include <stdio.h>

// The cells that are shot, in order. Cells count from 1.
int shots[200000];

int main(void) {
  // The numbers n, k and a of the statement, and then m.
  int cells, ships, length, count;
  scanf("%d %d %d %d", &cells, &ships, &length, &count);
  for (int i = 0; i < count; ++i) scanf("%d", &shots[i]);

  // TODO: print the first shot that proves a lie, or -1.
  return 0;
}
