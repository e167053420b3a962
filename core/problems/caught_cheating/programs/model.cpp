#include <iostream>
#include <iterator>
#include <set>
using namespace std;

int main() {
  // Makes cin fast.
  ios::sync_with_stdio(false);
  int cells, ships, length, count;
  cin >> cells >> ships >> length >> count;
  auto room_between = [&](int left, int right) {
    return (right - left) / (length + 1);
  };

  set<int> walls{0, cells + 1};
  int room = room_between(0, cells + 1);
  for (int shot = 1; shot <= count; ++shot) {
    int cell;
    cin >> cell;
    auto wall = walls.insert(cell).first;
    int left = *prev(wall), right = *next(wall);
    room -= room_between(left, right);
    room += room_between(left, cell);
    room += room_between(cell, right);
    if (room < ships) {
      cout << shot << '\n';
      return 0;
    }
  }
  cout << -1 << '\n';
}
