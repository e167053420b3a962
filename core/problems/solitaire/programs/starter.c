#include <stdio.h>

int lengths[25], row_sums[15], column_sums[15];
// clues[row][column] is one of . o # @ < > ^ v +
char clues[15][16];

int main(void) {
  int n, m, k;
  scanf("%d %d %d", &n, &m, &k);
  for (int i = 0; i < k; ++i) scanf("%d", &lengths[i]);
  for (int r = 0; r < n; ++r) scanf("%d", &row_sums[r]);
  for (int c = 0; c < m; ++c) scanf("%d", &column_sums[c]);
  for (int r = 0; r < n; ++r) scanf("%s", clues[r]);

  // TODO: print n rows, with # for a ship and . for water.
  return 0;
}
