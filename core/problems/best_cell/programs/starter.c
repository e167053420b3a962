#include <stdio.h>

char field[100][101];

int main(void) {
  int side, length;
  scanf("%d %d", &side, &length);
  for (int row = 0; row < side; ++row) scanf("%s", field[row]);

  // TODO
  return 0;
}
