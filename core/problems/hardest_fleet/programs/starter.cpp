#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int kSize = 10;

int main() {
  vector<vector<int>> shots(kSize, vector<int>(kSize));
  for (vector<int>& row : shots) {
    for (int& shot : row) cin >> shot;
  }

  // TODO
}
