#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// For each cell of a row or a column, how many positions
// of the ship along that line cover it.
vector<int> positions_in(const string& line, int length) {
  int cells = static_cast<int>(line.size());
  // The free cells on either side, with the cell itself.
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
  for (string& line : field) cin >> line;

  vector<vector<int>> across, down;
  for (int i = 0; i < side; ++i) {
    string column;
    for (const string& row : field) column += row[i];
    across.push_back(positions_in(field[i], length));
    down.push_back(positions_in(column, length));
  }

  // With -1, a cell is chosen even if the ship fits nowhere.
  int most = -1, best_row = 0, best_column = 0;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      int count = across[row][column] + down[column][row];
      if (count <= most) continue;
      most = count;
      best_row = row + 1;
      best_column = column + 1;
    }
  }
  cout << best_row << ' ' << best_column << '\n';
}
