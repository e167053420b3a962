#include <stdbool.h>
#include <stdio.h>

int cells, ships, length;
int shots[200000];
bool is_wall[200002];
int before[200002], after[200002];

// How many ships fit between two walls. Each takes its own
// cells and one more, which may be the right wall.
int room_between(int left, int right) {
  return (right - left) / (length + 1);
}

int main(void) {
  int count;
  scanf("%d %d %d %d", &cells, &ships, &length, &count);
  for (int i = 0; i < count; ++i) {
    scanf("%d", &shots[i]);
    is_wall[shots[i]] = true;
  }
  is_wall[cells + 1] = true;

  // Begin after the last shot. The walls are the misses and
  // the row's two ends, and each knows its neighbours.
  int room = 0, wall = 0;
  for (int cell = 1; cell <= cells + 1; ++cell) {
    if (!is_wall[cell]) continue;
    after[wall] = cell;
    before[cell] = wall;
    room += room_between(wall, cell);
    wall = cell;
  }

  // Take the shots back until the ships fit again.
  int caught = -1;
  for (int shot = count; room < ships; --shot) {
    caught = shot;
    int cell = shots[shot - 1];
    int left = before[cell], right = after[cell];
    after[left] = right;
    before[right] = left;
    // The two gaps beside the shot become one.
    room -= room_between(left, cell);
    room -= room_between(cell, right);
    room += room_between(left, right);
  }
  printf("%d\n", caught);
  return 0;
}
