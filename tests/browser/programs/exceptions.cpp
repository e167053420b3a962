// Prints what it catches. With the input "1" it ends by an exception that nothing catches.
#include <bits/stdc++.h>
using namespace std;
struct Guard { ~Guard() { cout << "unwound "; } };
struct Left { int left = 1; };
struct Right { int right = 2; };
struct Both : Left, Right {};
int search(int depth, int goal) {
  if (depth == goal) throw depth;
  return search(depth + 1, goal) * 3 ^ depth;
}
int main() {
  int ends_badly;
  cin >> ends_badly;
  try { Guard guard; vector<int>(2).at(5); } catch (const bad_alloc&) { cout << "never "; } catch (const logic_error& error) { cout << "at "; }
  try { stoi("x"); } catch (const out_of_range&) { cout << "never "; } catch (const invalid_argument&) { cout << "stoi "; }
  try { string("a").substr(5); } catch (exception& error) { cout << "substr "; }
  try { throw Both(); } catch (Right part) { cout << part.right << ' '; }
  try { throw "text"; } catch (int) { cout << "never "; } catch (const char* text) { cout << text << ' '; }
  try {
    try { throw string("again"); } catch (double) { cout << "never "; } catch (...) {
      try { throw 1; } catch (int) {}
      throw;
    }
  } catch (string& text) { cout << text << ' '; }
  for (int goal : {300000, 5, 200000}) {
    try { search(0, goal); } catch (int depth) { cout << depth << ' '; }
  }
  cout << flush;
  if (ends_badly) throw runtime_error("no ship");
}
