#include <iostream>
using namespace std;

int main() {
  long long cells;
  cin >> cells;

  // TODO
}
