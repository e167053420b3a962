#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int n, m, k;
  cin >> n >> m >> k;
  vector<int> lengths(k), row_sums(n), column_sums(m);
  for (int& length : lengths) cin >> length;
  for (int& sum : row_sums) cin >> sum;
  for (int& sum : column_sums) cin >> sum;
  // clues[row][column] is one of . o # @ < > ^ v +
  vector<string> clues(n);
  for (string& row : clues) cin >> row;

  // TODO: print n rows, with # for a ship and . for water.
}
