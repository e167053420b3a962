#include <stdio.h>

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
  scanf("%d", &length);

  // TODO
  return 0;
}
