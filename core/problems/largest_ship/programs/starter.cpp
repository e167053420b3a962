#include <iostream>
#include <vector>
using namespace std;

struct Ship {
  int top, left, bottom, right;
};

int main() {
  int rows, columns, count;
  cin >> rows >> columns >> count;
  vector<Ship> ships(count);
  for (auto& [top, left, bottom, right] : ships) {
    cin >> top >> left >> bottom >> right;
  }

  // TODO: print the largest area of a new ship.
}
