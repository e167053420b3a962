#include <iostream>
using namespace std;

int square(int value) { return value * value; }

int main() {
  int x1, y1, r1, x2, y2, r2;
  cin >> x1 >> y1 >> r1 >> x2 >> y2 >> r2;

  // Squares are whole numbers, so nothing is rounded.
  int distance_squared = square(x1 - x2) + square(y1 - y2);
  bool apart = distance_squared > square(r1 + r2);
  // One circle may lie inside the other without touching it.
  bool nested = distance_squared < square(r1 - r2);
  cout << (apart || nested ? "NO" : "YES") << '\n';
}
