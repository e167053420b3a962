#include <iostream>
#include <vector>
using namespace std;

// A ship starts at its top left cell, counted from 1.
// The letter is V if it goes down, and H if across.
struct Ship {
  int column, row, size;
  char letter;
};

int main() {
  int rows, columns, count, length;
  cin >> rows >> columns >> count;
  vector<Ship> ships(count);
  for (auto& [column, row, size, letter] : ships) {
    cin >> column >> row >> size >> letter;
  }
  // The length of the new ship, K.
  cin >> length;

  // TODO: print the number of ways to place the new ship.
}
