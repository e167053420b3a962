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
    free_cells = row[cell - 1] == '0' ? free_cells + 1 : 0;
    if (free_cells == length) {
      ends.push_back(cell);
      free_cells = 0;
    }
  }

  // Any of the places may be spared, so spare the first.
  ends.erase(ends.begin(), ends.begin() + ships - 1);
  cout << ends.size() << '\n';
  for (int cell : ends) cout << cell << ' ';
  cout << '\n';
}
