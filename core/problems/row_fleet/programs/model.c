#include <stdio.h>

long long cells_needed(long long k) {
  long long ship_cells = k * (k + 1) * (k + 2) / 6;
  long long gaps = k * (k + 1) / 2 - 1;
  return ship_cells + gaps;
}

int main(void) {
  long long cells;
  scanf("%lld", &cells);
  // Any higher, and the product would soon overflow.
  long long fits = 0, too_long = 2000000;
  while (too_long - fits > 1) {
    long long middle = (fits + too_long) / 2;
    if (cells_needed(middle) <= cells) {
      fits = middle;
    } else {
      too_long = middle;
    }
  }
  printf("%lld\n", fits);
  return 0;
}
