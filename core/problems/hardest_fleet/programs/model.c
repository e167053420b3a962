#include <stdbool.h>
#include <stdio.h>

enum { kSize = 10, kLastShot = 100 };
// The fleet without one one-cell ship, longest first.
const int kOtherShips[9] = {4, 3, 3, 2, 2, 2, 1, 1, 1};

char field[kSize][kSize + 1];

bool is_ship(int row, int column) {
  if (row < 0 || row >= kSize) return false;
  if (column < 0 || column >= kSize) return false;
  return field[row][column] == '#';
}

// The ship's cells and all around them must be free.
bool fits(int row, int column, int length) {
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + length; ++c) {
      if (is_ship(r, c)) return false;
    }
  }
  return true;
}

// Puts a ship across, in the first place where it fits.
void place(int length) {
  for (int row = 0; row < kSize; ++row) {
    for (int column = 0; column + length <= kSize; ++column) {
      if (!fits(row, column, length)) continue;
      for (int c = column; c < column + length; ++c) {
        field[row][c] = '#';
      }
      return;
    }
  }
}

int main(void) {
  for (int row = 0; row < kSize; ++row) {
    for (int column = 0; column < kSize; ++column) {
      int shot;
      scanf("%d", &shot);
      // A one-cell ship on this cell lasts to the very end.
      bool is_last = shot == kLastShot;
      field[row][column] = is_last ? '#' : '.';
    }
  }
  for (int i = 0; i < 9; ++i) place(kOtherShips[i]);
  for (int row = 0; row < kSize; ++row) puts(field[row]);
  return 0;
}
