#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int rows, columns;
  cin >> rows >> columns;
  vector<string> field(rows);
  for (string& line : field) cin >> line;

  // TODO
}
