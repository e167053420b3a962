#include <iostream>
using namespace std;

int main() {
  // Each circle is its centre, x and y, and its radius, r.
  int x1, y1, r1, x2, y2, r2;
  cin >> x1 >> y1 >> r1 >> x2 >> y2 >> r2;

  // TODO: print YES if the circles share a point, or else NO.
}
