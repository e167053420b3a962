#include <iostream>
#include <vector>
using namespace std;

int main() {
  int cells, ships, length, count;
  cin >> cells >> ships >> length >> count;
  vector<int> shots(count);
  for (int& shot : shots) cin >> shot;

  // TODO
}
