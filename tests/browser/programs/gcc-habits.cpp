// What programs for g++ do. The input is "5000000000 -7 word\nrow\na whole line\n".
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,popcnt")
#include <bits/stdc++.h>
#include <csetjmp>
#include <ciso646>
#include <immintrin.h>
#include <malloc.h>
#include <memory.h>
#include <bits/extc++.h>
#include <ext/pb_ds/detail/standard_policies.hpp>
#include <tr1/unordered_map>
#define int long long
#define each(it, c) for (typeof((c).begin()) it = (c).begin(); it != (c).end(); ++it)
using namespace std;
using namespace __gnu_cxx;
constexpr double kPi = acos(-1);
int y0, y1, yn, j0, j1, jn;
int size = 2, data[3];
template <class T> T gcd(T a, T b) { return b ? gcd(b, a % b) : a; }
struct Point { int x; bool operator<(const Point& other) { return x < other.x; } };
int forgets_to_return(int n) { y1 += n; }
main() {
  int big, negative;
  char word[9], row[9], line[20], text[60];
  scanf("%I64d%Ld %8s", &big, &negative, word);
  cin >> row + 1;
  getchar_unlocked();
  gets(line);
  printf("%I64d %5I64d %I64x %I32d %%I64d %.1Lf %s %s %s\n", big, negative, big, 3, 2.5L, word, row + 1, line);
  sscanf("I64d%12", "%[%I64d]%I64u", word, &big);
  snprintf(text, sizeof text, "%s %I64u", word, big << 40);
  wchar_t wide[20];
  swprintf(wide, 20, L"%I64d", big << 40);
  printf("%s %ls\n", text, wide);

  int n = -negative;
  for (int round = 0; round < 2; ++round) {
    /* Ряд */ int zeros[n] = {0}, grid[n][n + 1] = {{0}}, first[n] = {1, max(n, 2LL)};
    set<int> sets[n] = {};
    cout << zeros[6]++ << grid[6][7]++ << first[0]++ << first[1]++ << first[2]++ << sets[6].insert(1).second << ' ';
  }
  register int counter;
  for (int i = 0; i < n; ++i) counter++;
  forgets_to_return(n);
  pair<signed, char> narrowed{n, n};
  signed braces[] = {n};
  cout << counter << y1 << size + data[0] << gcd(12LL, 18LL) << (signed)kPi << braces[0] << (0 < n < 2) << '\n';

  vector<Point> points{{3}, {1}, {2}};
  random_shuffle(points.begin(), points.end());
  sort(points.begin(), points.end());
  each(point, points) cout << point->x;
  bitset<100> bits;
  bits[3] = bits[70] = bits[99] = 1;
  for (int i = bits._Find_first(); i < 100; i = bits._Find_next(i)) cout << ' ' << i;
  __int128 square = (__int128)(1LL << 62) * (1LL << 62);
  cout << ' ' << (int)(square % 1000) << ' ' << __builtin_popcountll(-1) << __lg(n) << __gcd(4, 6) << power(3LL, 4) << '\n';

  crope letters = "sea";
  letters += "battle";
  letters.insert(3, letters.substr(0, 2));
  letters.erase(0, 1);
  tr1::unordered_map<int, int> old{{1, 2}};
  cout << letters << old[1] << '\n';
}
