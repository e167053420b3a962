#include <iostream>
#include <string>
using namespace std;

int main() {
  int cells, ships, length, misses;
  string row;
  cin >> cells >> ships >> length >> misses >> row;

  // TODO
}
