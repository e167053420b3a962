#include <stdio.h>

int lengths[25], row_sums[15], column_sums[15];
// clues[row][column] is one of the characters . o # @ < > ^ v +
char clues[15][16];

int main(void) {
  int n, m, k;
  scanf("%d %d %d", &n, &m, &k);
  for (int i = 0; i < k; ++i) scanf("%d", &lengths[i]);
  for (int row = 0; row < n; ++row) scanf("%d", &row_sums[row]);
  for (int column = 0; column < m; ++column) scanf("%d", &column_sums[column]);
  for (int row = 0; row < n; ++row) scanf("%s", clues[row]);

  // TODO: print n rows, with # for a ship's cell and . for water.
  return 0;
}
