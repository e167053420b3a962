#include <stdio.h>

// row[i] is the character 1 for a miss, or else 0.
char row[200001];

int main(void) {
  // The numbers n, a, b and k of the statement.
  int cells, ships, length, misses;
  scanf("%d %d %d %d", &cells, &ships, &length, &misses);
  scanf("%s", row);

  // TODO: print the fewest shots needed, then their cells.
  return 0;
}
