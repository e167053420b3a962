#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int boards;
  cin >> boards;
  for (; boards > 0; --boards) {
    vector<string> board(10);
    for (string& line : board) cin >> line;

    // TODO
  }
}
