#include <stdio.h>

// The shortest row that holds the fleet of rank k.
long long cells_needed(long long k) {
  long long ship_cells = k * (k + 1) * (k + 2) / 6;
  // There is one gap fewer than there are ships.
  long long gaps = k * (k + 1) / 2 - 1;
  return ship_cells + gaps;
}

int main(void) {
  long long cells;
  scanf("%lld", &cells);
  // Any higher, and the product would soon overflow.
  long long fits = 0, too_long = 2000000;
  // Binary search: one rank fits, and the other does not.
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
