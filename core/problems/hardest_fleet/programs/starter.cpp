#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int kSize = 10;

int main() {
  // shots[row][column] is the round in which that cell is shot.
  vector<vector<int>> shots(kSize, vector<int>(kSize));
  for (vector<int>& row : shots) {
    for (int& shot : row) cin >> shot;
  }

  // TODO: print a fleet that lasts longest, in . and #.
}
