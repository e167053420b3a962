#include <stdio.h>

int shots[200000];

int main(void) {
  int cells, ships, length, count;
  scanf("%d %d %d %d", &cells, &ships, &length, &count);
  for (int i = 0; i < count; ++i) scanf("%d", &shots[i]);

  // TODO
  return 0;
}
