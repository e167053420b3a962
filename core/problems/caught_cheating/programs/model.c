#include <stdbool.h>
#include <stdio.h>

int cells, ships, length;
// The number of the shot at each cell, or 0.
int shot_at[200001];

// Whether the ships fit if the first shots all missed.
bool ships_fit(int shots) {
  int room = 0, wall = 0;
  for (int cell = 1; cell <= cells; ++cell) {
    if (shot_at[cell] == 0 || shot_at[cell] > shots) continue;
    room += (cell - wall) / (length + 1);
    wall = cell;
  }
  room += (cells + 1 - wall) / (length + 1);
  return room >= ships;
}

int main(void) {
  int count;
  scanf("%d %d %d %d", &cells, &ships, &length, &count);
  for (int shot = 1; shot <= count; ++shot) {
    int cell;
    scanf("%d", &cell);
    shot_at[cell] = shot;
  }

  // C has no ordered set, so search for the answer.
  int possible = 0, caught = count + 1;
  while (caught - possible > 1) {
    int middle = (possible + caught) / 2;
    if (ships_fit(middle)) {
      possible = middle;
    } else {
      caught = middle;
    }
  }
  printf("%d\n", caught > count ? -1 : caught);
  return 0;
}
