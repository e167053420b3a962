#include <stdio.h>

char row[200001];
// The last cell of each place that could hold a ship.
int ends[200000];

int main(void) {
  int cells, ships, length, misses;
  scanf("%d %d %d %d", &cells, &ships, &length, &misses);
  scanf("%s", row);

  int places = 0, free_cells = 0;
  for (int cell = 1; cell <= cells; ++cell) {
    // The free cells in a row since the last miss or place.
    free_cells = row[cell - 1] == '0' ? free_cells + 1 : 0;
    if (free_cells == length) {
      ends[places++] = cell;
      free_cells = 0;
    }
  }

  // Leave one place fewer than there are ships.
  int shots = places - ships + 1;
  printf("%d\n", shots);
  for (int i = 0; i < shots; ++i) printf("%d ", ends[i]);
  printf("\n");
  return 0;
}
