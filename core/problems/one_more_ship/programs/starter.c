#include <stdio.h>

// A ship starts at its top left cell, counted from 1.
// The letter is V if it goes down, and H if across.
struct Ship {
  int column, row, size;
  char letter;
} ships[30];

int main(void) {
  int rows, columns, count, length;
  scanf("%d %d %d", &rows, &columns, &count);
  for (int i = 0; i < count; ++i) {
    scanf("%d %d", &ships[i].column, &ships[i].row);
    scanf("%d %c", &ships[i].size, &ships[i].letter);
  }
  // The length of the new ship, K.
  scanf("%d", &length);

  // TODO: print the number of ways to place the new ship.
  return 0;
}
