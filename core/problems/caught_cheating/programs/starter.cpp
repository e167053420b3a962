#include <iostream>
#include <vector>
using namespace std;

int main() {
  // The numbers n, k and a of the statement, and then m.
  int cells, ships, length, count;
  cin >> cells >> ships >> length >> count;
  // The cells that are shot, in order. Cells count from 1.
  vector<int> shots(count);
  for (int& shot : shots) cin >> shot;

  // TODO: print the first shot that proves a lie, or -1.
}
