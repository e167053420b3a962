#include <stdio.h>
#include <stdlib.h>

// A ship and the cells around it: left, right, top, bottom.
// The right column and the bottom row are just outside it.
typedef struct {
  int left, right, top, bottom;
} Zone;

int count, length;

int by_left(const void* a, const void* b) {
  return ((const Zone*)a)->left - ((const Zone*)b)->left;
}

// Counts the ways to lay the new ship across.
long long ways_across(int rows, int columns, Zone zones[]) {
  qsort(zones, count, sizeof(Zone), by_left);
  // The right border acts as one more zone.
  zones[count] = (Zone){columns + 1, 0, 1, rows + 1};

  long long ways = 0;
  for (int row = 1; row <= rows;) {
    // The rows are alike until a zone starts or ends.
    int cut = rows + 1, free_from = 1;
    long long in_row = 0;
    for (int i = 0; i <= count; ++i) {
      Zone zone = zones[i];
      if (zone.top > row && zone.top < cut) cut = zone.top;
      if (row < zone.top || row >= zone.bottom) continue;
      if (zone.bottom < cut) cut = zone.bottom;
      int gap = zone.left - free_from;
      if (gap >= length) in_row += gap - length + 1;
      // Zones overlap, so never step back.
      if (zone.right > free_from) free_from = zone.right;
    }
    ways += in_row * (cut - row);
    row = cut;
  }
  return ways;
}

int main(void) {
  int rows, columns;
  scanf("%d %d %d", &rows, &columns, &count);
  Zone zones[31], turned[31];
  for (int i = 0; i < count; ++i) {
    int x, y, size;
    char letter;
    scanf("%d %d %d %c", &x, &y, &size, &letter);
    int right = x + (letter == 'H' ? size : 1) + 1;
    int bottom = y + (letter == 'V' ? size : 1) + 1;
    zones[i] = (Zone){x - 1, right, y - 1, bottom};
    turned[i] = (Zone){y - 1, bottom, x - 1, right};
  }
  scanf("%d", &length);

  long long ways = ways_across(rows, columns, zones);
  // Swap rows and columns for the upright ships. A ship of
  // one cell has been counted already.
  if (length > 1) ways += ways_across(columns, rows, turned);
  printf("%lld\n", ways);
  return 0;
}
