#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int cells, ships, length, misses;
  string row;
  cin >> cells >> ships >> length >> misses >> row;

  // The last cell of each place that could hold a ship.
  vector<int> ends;
  int free_cells = 0;
  for (int cell = 1; cell <= cells; ++cell) {
    // The free cells in a row since the last miss or place.
    free_cells = row[cell - 1] == '0' ? free_cells + 1 : 0;
    if (free_cells == length) {
      ends.push_back(cell);
      free_cells = 0;
    }
  }

  // Leave one place fewer than there are ships.
  ends.resize(ends.size() - ships + 1);
  cout << ends.size() << '\n';
  for (int cell : ends) cout << cell << ' ';
  cout << '\n';
}
