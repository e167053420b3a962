#include <stdio.h>

char row[200001];

int main(void) {
  int cells, ships, length, misses;
  scanf("%d %d %d %d", &cells, &ships, &length, &misses);
  scanf("%s", row);

  // TODO
  return 0;
}
