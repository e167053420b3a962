#include <iostream>
#include <string>
using namespace std;

// Fires at a cell, counted from 1, and returns the reply:
// miss, hit, sunk, or win for the last ship.
string shoot(int row, int column) {
  // Without the flush, the judge does not get the shot.
  cout << row << ' ' << column << '\n' << flush;
  string reply;
  cin >> reply;
  return reply;
}

void play() {
  // TODO: use the replies, to win in fewer shots.
  for (int row = 1; row <= 10; ++row) {
    for (int column = 1; column <= 10; ++column) {
      if (shoot(row, column) == "win") return;
    }
  }
}

int main() {
  int games;
  cin >> games;
  for (int game = 0; game < games; ++game) play();
}
