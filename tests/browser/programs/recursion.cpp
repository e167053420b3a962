// Recursions of many shapes, each checked against a loop at seeded random depths. The input is the
// greatest depth, and then what else to do at that depth: 1 fails a bounds check.
#include <bits/stdc++.h>
using namespace std;
using Number = unsigned long long;

vector<unsigned> values;
Number mix(Number a, Number b) { return (a ^ a >> 29) * 1000003 + b; }

// Operands of several types wait under the call.
double sum(int n, float scale) { return n ? values[n] % 8 * scale - sum(n - 1, scale) / 2 : 1; }

Number odd(int n);
[[gnu::noinline]] unsigned even(int n) { return n ? mix(odd(n - 1), values[n]) : 0; }
[[gnu::noinline]] Number odd(int n) { return n ? mix(even(n - 1), n) : 0; }

// A local array whose address is passed down, a destructor, and a recursive constructor.
struct Chain {
  Number hash;
  Chain(int n, const unsigned* above) {
    unsigned own[2] = {values[n], above[0]};
    string text(n % 30, 'x');
    hash = n ? mix(Chain(n - 1, own).hash, own[1] + text.size()) : 0;
  }
};

// Calls in a loop and a switch.
vector<vector<int>> children;
Number walk(int node) {
  Number hash = 1;
  for (int child : children[node]) {
    switch (values[child] % 5) {
      case 0: hash = mix(hash, walk(child)); break;
      case 1: hash = mix(walk(child), hash); continue;
      case 2: hash ^= walk(child) * 7; break;
      case 3: hash += 3; [[fallthrough]];
      default: hash -= walk(child);
    }
    ++hash;
  }
  return hash;
}

// A pointer that may lead to the library, and the library calling back into a recursion.
int compare(const void* a, const void* b) { return even(*(int*)a) % 2 - even(*(int*)b) % 2; }
int descend(int n);
int (*volatile steps[])(int) = {descend, toupper};
int descend(int n) {
  if (n > 0) return (steps[1]('a' + n % 26) + steps[0](n - 1) * 3) % 1009;
  int pair[] = {int(values.size()) - 1, int(values.size()) - 1};
  qsort(pair, 2, sizeof(int), compare);
  return pair[0] % 1009;
}

void check(int depth, mt19937& generator) {
  values.resize(depth + 1);
  for (unsigned& value : values) value = generator();
  double total = 1;
  Number as_even = 0, as_odd = 0, chain = 0, plain = 0;
  int descent = depth % 1009;
  for (int n = 1; n <= depth; ++n) {
    total = values[n] % 8 * 0.5f - total / 2;
    tie(as_even, as_odd) = pair<unsigned, Number>(mix(as_odd, values[n]), mix(as_even, n));
    chain = mix(chain, (n < depth ? values[n + 1] : values[0]) + n % 30);
    plain = mix(plain, values[n]);
    descent = ('A' + n % 26 + descent * 3) % 1009;
  }
  assert(sum(depth, 0.5f) == total);
  assert(even(depth) == as_even && odd(depth) == as_odd);
  assert(Chain(depth, &values[0]).hash == chain);
  assert(descend(depth) == descent);
  function<Number(int)> wrapped = [&](int n) { return n ? mix(wrapped(n - 1), values[n]) : 0; };
  auto generic = [&](auto& self, int n) -> Number { return n ? mix(self(self, n - 1), values[n]) : 0; };
  assert(wrapped(depth) == plain && generic(generic, depth) == plain);

  children.assign(depth + 1, {});
  for (int node = 1; node <= depth; ++node) children[max(0, node - 1 - int(generator() % 3))].push_back(node);
  vector<Number> hashes(depth + 1, 1);
  for (int node = depth; node >= 0; --node) {
    Number& hash = hashes[node];
    for (int child : children[node]) {
      Number below = hashes[child];
      Number choices[] = {mix(hash, below) + 1, mix(below, hash), (hash ^ below * 7) + 1, hash - below + 4, hash - below + 1};
      hash = choices[values[child] % 5];
    }
  }
  assert(walk(0) == hashes[0]);
}

Number ошибка(int n) {
  if (n == 0) return values[values.size()];
  return mix(ошибка(n - 1), n);
}

int main() {
  int depth, fails;
  cin >> depth >> fails;
  if (fails) return ошибка(depth);
  mt19937 generator(1);
  // These lie on both sides of the depth at which frames move to linear memory.
  for (int round = 0; round < 200; ++round) check(generator() % 1500, generator);
  check(depth, generator);
  puts("all equal");
}
