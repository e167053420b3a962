#include <stdio.h>

char field[100][101];

int main(void) {
  int rows, columns, shots;
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);

  scanf("%d", &shots);
  for (; shots > 0; --shots) {
    int row, column;
    scanf("%d %d", &row, &column);
    // The input counts from 1, and the field from 0.
    --row;
    --column;

    // TODO: print miss, hit or sunk for this shot.
  }
  return 0;
}
