#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// The largest rectangle under a row of bars.
// The first bar and the last must have no height.
int largest_under(const vector<int>& heights, int width) {
  int best = 0;
  // A stack of columns. Each bar is higher than the last.
  vector<int> rising{0};
  for (int column = 1; column < width; ++column) {
    while (heights[rising.back()] > heights[column]) {
      int bar = heights[rising.back()];
      rising.pop_back();
      best = max(best, bar * (column - rising.back() - 1));
    }
    // Of equal bars, only the last is needed.
    if (heights[rising.back()] == heights[column]) {
      rising.pop_back();
    }
    rising.push_back(column);
  }
  return best;
}

int main() {
  int rows, columns, count;
  cin >> rows >> columns >> count;
  // The cells row after row, with a margin all round.
  vector<vector<bool>> taken(rows + 2,
                             vector<bool>(columns + 2));
  for (; count > 0; --count) {
    int top, left, bottom, right;
    cin >> top >> left >> bottom >> right;
    for (int row = top - 1; row <= bottom + 1; ++row) {
      for (int x = left - 1; x <= right + 1; ++x) {
        taken[row][x] = true;
      }
    }
  }

  int best = 0;
  vector<int> heights(columns + 2);
  for (int row = 1; row <= rows; ++row) {
    for (int x = 1; x <= columns; ++x) {
      heights[x] = taken[row][x] ? 0 : heights[x] + 1;
    }
    best = max(best, largest_under(heights, columns + 2));
  }
  cout << best << '\n';
}
