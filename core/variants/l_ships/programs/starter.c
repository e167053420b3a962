#include <stdio.h>

#define MAX_ROWS 15
#define MAX_COLUMNS 15

// field[row][column] is * for a ship and . for water.
char field[MAX_ROWS][MAX_COLUMNS + 1];

int main(void) {
  int field_count;
  scanf("%d", &field_count);
  for (int i = 0; i < field_count; ++i) {
    int rows, columns;
    scanf("%d %d", &rows, &columns);
    for (int row = 0; row < rows; ++row) {
      scanf("%s", field[row]);
    }

    // TODO: print YES and the ships' sorted sizes, or NO.
  }
  return 0;
}
