#include <stdio.h>

int main(void) {
  // The length of the row, n, which may have 19 digits.
  long long cells;
  scanf("%lld", &cells);

  // TODO: print the largest k whose fleet fits in the row.
  return 0;
}
