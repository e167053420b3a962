#include <iostream>
#include <vector>
using namespace std;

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
  cin >> length;

  // TODO
}
