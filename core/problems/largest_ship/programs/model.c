#include <stdbool.h>
#include <stdio.h>

// The cells row after row, with a margin all round.
bool taken[1200000];
int heights[50002];
// A stack of columns. Each bar is higher than the last.
int rising[50002];

// The largest rectangle under a row of bars.
// The first bar and the last must have no height.
int largest_under(int width) {
  int best = 0, top = 0;
  rising[0] = 0;
  for (int column = 1; column < width; ++column) {
    while (heights[rising[top]] > heights[column]) {
      int bar = heights[rising[top--]];
      int area = bar * (column - rising[top] - 1);
      if (area > best) best = area;
    }
    // Of equal bars, only the last is needed.
    if (heights[rising[top]] < heights[column]) ++top;
    rising[top] = column;
  }
  return best;
}

int main(void) {
  int rows, columns, count;
  scanf("%d %d %d", &rows, &columns, &count);
  int width = columns + 2;
  for (; count > 0; --count) {
    int top, left, bottom, right;
    scanf("%d %d %d %d", &top, &left, &bottom, &right);
    for (int row = top - 1; row <= bottom + 1; ++row) {
      for (int x = left - 1; x <= right + 1; ++x) {
        taken[row * width + x] = true;
      }
    }
  }

  int best = 0;
  for (int row = 1; row <= rows; ++row) {
    for (int x = 1; x <= columns; ++x) {
      heights[x] = taken[row * width + x] ? 0 : heights[x] + 1;
    }
    int in_row = largest_under(width);
    if (in_row > best) best = in_row;
  }
  printf("%d\n", best);
  return 0;
}
