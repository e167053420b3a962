#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int kRows = 10;

int main() {
  int boards;
  cin >> boards;
  for (; boards > 0; --boards) {
    // board[row][column] is * for a ship and 0 for water.
    vector<string> board(kRows);
    for (string& line : board) cin >> line;

    // TODO: print YES if this board is legal, or else NO.
  }
}
