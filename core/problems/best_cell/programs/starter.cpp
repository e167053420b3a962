#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int side, length;
  cin >> side >> length;
  vector<string> field(side);
  for (string& line : field) cin >> line;

  // TODO
}
