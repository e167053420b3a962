#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int kRows = 10;
const int kColumns = 10;

int main() {
  // shots[row][column] is the round in which that cell is shot.
  vector<vector<int>> shots(kRows, vector<int>(kColumns));
  for (vector<int>& row : shots) {
    for (int& shot : row) cin >> shot;
  }

  // TODO: print a fleet that lasts longest, in . and #.
}
