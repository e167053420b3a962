#include <iostream>
using namespace std;

int main() {
  // The length of the row, n, which may have 19 digits.
  long long cells;
  cin >> cells;

  // TODO: print the largest k whose fleet fits in the row.
}
