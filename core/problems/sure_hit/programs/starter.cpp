#include <iostream>
#include <string>
using namespace std;

int main() {
  // The numbers n, a, b and k of the statement.
  int cells, ships, length, misses;
  // row[i] is the character 1 for a miss, or else 0.
  string row;
  cin >> cells >> ships >> length >> misses >> row;

  // TODO: print the fewest shots needed, then their cells.
}
