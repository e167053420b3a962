#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// For each cell, the ships along the line over it.
vector<int> positions_in(const string& line, int length) {
  int cells = static_cast<int>(line.size());
  vector<int> before(cells + 2), after(cells + 2);
  for (int i = 1; i <= cells; ++i) {
    if (line[i - 1] == '.') before[i] = before[i - 1] + 1;
  }
  vector<int> counts(cells);
  for (int i = cells; i >= 1; --i) {
    if (line[i - 1] == '.') after[i] = after[i + 1] + 1;
    int reach = min(before[i], length) + min(after[i], length);
    counts[i - 1] = max(reach - length, 0);
  }
  return counts;
}

int main() {
  int side, length;
  cin >> side >> length;
  vector<string> field(side);
  vector<vector<int>> across;
  for (string& line : field) {
    cin >> line;
    across.push_back(positions_in(line, length));
  }

  int most = -1, best_row = 0, best_column = 0;
  for (int column = 0; column < side; ++column) {
    string line;
    for (const string& row : field) line += row[column];
    vector<int> down = positions_in(line, length);
    for (int row = 0; row < side; ++row) {
      int count = across[row][column] + down[row];
      if (count <= most) continue;
      most = count;
      best_row = row + 1;
      best_column = column + 1;
    }
  }
  cout << best_row << ' ' << best_column << '\n';
}
