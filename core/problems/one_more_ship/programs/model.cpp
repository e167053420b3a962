#include <algorithm>
#include <array>
#include <iostream>
#include <vector>
using namespace std;

// A ship and the cells around it: left, right, top, bottom.
// The right column and the bottom row are just outside it.
using Zone = array<int, 4>;

// Counts the ways to lay the new ship across.
long long ways_across(int rows, int columns, int length,
                      vector<Zone> zones) {
  // The rows are alike until a zone starts or ends.
  vector<int> cuts{1, rows + 1};
  for (auto [left, right, top, bottom] : zones) {
    cuts.push_back(max(top, 1));
    cuts.push_back(min(bottom, rows + 1));
  }
  sort(cuts.begin(), cuts.end());
  sort(zones.begin(), zones.end());
  // The right border acts as one more zone.
  zones.push_back({columns + 1, 0, 1, rows + 1});

  long long ways = 0;
  for (size_t i = 1; i < cuts.size(); ++i) {
    int row = cuts[i - 1], free_from = 1;
    for (auto [left, right, top, bottom] : zones) {
      if (row < top || row >= bottom) continue;
      long long in_gap = max(left - free_from - length + 1, 0);
      ways += in_gap * (cuts[i] - row);
      // Zones overlap, so never step back.
      free_from = max(free_from, right);
    }
  }
  return ways;
}

int main() {
  int rows, columns, count, length;
  cin >> rows >> columns >> count;
  vector<Zone> zones, turned;
  for (; count > 0; --count) {
    int x, y, size;
    char letter;
    cin >> x >> y >> size >> letter;
    int right = x + (letter == 'H' ? size : 1) + 1;
    int bottom = y + (letter == 'V' ? size : 1) + 1;
    zones.push_back({x - 1, right, y - 1, bottom});
    turned.push_back({y - 1, bottom, x - 1, right});
  }
  cin >> length;

  long long ways = ways_across(rows, columns, length, zones);
  // Swap rows and columns for the upright ships. A ship of
  // one cell has been counted already.
  if (length > 1) {
    ways += ways_across(columns, rows, length, turned);
  }
  cout << ways << '\n';
}
