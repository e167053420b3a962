#include <stdbool.h>
#include <stdio.h>

// With a margin all round, for the ships' neighbours.
bool taken[102][102];
int heights[102];

// Bars 0 and `last` must have no height.
int largest_under(int last) {
  int best = 0, rising[102] = {0}, top = 0;
  for (int column = 1; column <= last; ++column) {
    while (heights[rising[top]] > heights[column]) {
      int bar = heights[rising[top--]];
      int area = bar * (column - rising[top] - 1);
      if (area > best) best = area;
    }
    rising[++top] = column;
  }
  return best;
}

int main(void) {
  int rows, columns, count;
  scanf("%d %d %d", &rows, &columns, &count);
  for (; count > 0; --count) {
    int top, left, bottom, right;
    scanf("%d %d %d %d", &top, &left, &bottom, &right);
    for (int row = top - 1; row <= bottom + 1; ++row) {
      for (int x = left - 1; x <= right + 1; ++x) {
        taken[row][x] = true;
      }
    }
  }

  int best = 0;
  for (int row = 1; row <= rows; ++row) {
    for (int x = 1; x <= columns; ++x) {
      heights[x] = taken[row][x] ? 0 : heights[x] + 1;
    }
    int area = largest_under(columns + 1);
    if (area > best) best = area;
  }
  printf("%d\n", best);
  return 0;
}
