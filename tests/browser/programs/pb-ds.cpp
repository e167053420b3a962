// Seeded random operations on the policy-based containers, checked against sorted vectors and
// std::map. It passes with GCC's own headers too.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/priority_queue.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;

template <class Mapped, class Compare>
using Tree = tree<int, Mapped, Compare, rb_tree_tag, tree_order_statistics_node_update>;

mt19937 generator(1);
int below(int bound) { return generator() % bound; }
const int kSteps = 20000, kKeys = 200;

template <class Compare>
void check_set(bool is_multiset) {
  Tree<null_type, Compare> keys;
  vector<int> sorted;
  auto order_of = [&](auto place) { return int(distance(keys.begin(), place)); };
  for (int step = 0; step < kSteps; ++step) {
    int key = below(kKeys), size = sorted.size();
    int less = lower_bound(sorted.begin(), sorted.end(), key) - sorted.begin();
    int most = upper_bound(sorted.begin(), sorted.end(), key) - sorted.begin();
    assert(keys.size() == sorted.size() && keys.empty() == sorted.empty());
    assert(keys.order_of_key(key) == less);
    assert(order_of(keys.lower_bound(key)) == (is_multiset ? most : less));
    assert(order_of(keys.upper_bound(key)) == (is_multiset ? less : most));
    bool is_found = !is_multiset && less < most;
    assert(order_of(keys.find(key)) == (is_found ? less : size));
    assert(keys.find_by_order(size + below(2)) == keys.end());

    int action = below(100);
    if (action < 45) {
      auto [place, is_new] = keys.insert(key);
      assert(*place == key && is_new == !is_found);
      if (is_new) sorted.insert(sorted.begin() + less, key);
    } else if (action < 55) {
      assert(keys.erase(key) == is_found);
      if (is_found) sorted.erase(sorted.begin() + less);
    } else if (action < 95 && size > 0) {
      int order = below(size);
      assert(*keys.find_by_order(order) == sorted[order] && *--keys.end() == sorted.back());
      assert(order_of(keys.erase(keys.find_by_order(order))) == order);
      sorted.erase(sorted.begin() + order);
    } else if (!is_multiset) {
      auto copy = keys;
      decltype(keys) rest;
      copy.split(key, rest);
      assert(copy.size() == most && equal(rest.begin(), rest.end(), sorted.begin() + most, sorted.end()));
      rest.join(copy);
      keys.swap(rest);
      assert(copy.empty() && equal(keys.rbegin(), keys.rend(), sorted.rbegin(), sorted.rend()));
    }
  }
}

template <class Table>
void check_map(Table table) {
  map<int, int> plain;
  for (int step = 0; step < kSteps; ++step) {
    int key = below(kKeys), action = below(3);
    assert((table.find(key) != table.end()) == plain.count(key));
    if (action == 0) assert((table[key] += step) == (plain[key] += step));
    if (action == 1) assert(table.insert({key, step}).second == plain.insert({key, step}).second);
    if (action == 2) assert(table.erase(key) == plain.erase(key));
  }
  map<int, int> listed;
  for (auto [key, value] : table) listed[key] = value;
  assert(listed == plain && table.size() == plain.size());
}

void check_queue() {
  using Queue = __gnu_pbds::priority_queue<pair<int, int>, greater<pair<int, int>>>;
  Queue queue;
  vector<Queue::point_iterator> places(kKeys);
  map<int, int> costs;
  for (int step = 0; step < kSteps; ++step) {
    int item = below(kKeys), cost = below(1000);
    if (places[item] == nullptr) places[item] = queue.push({cost, item});
    else queue.modify(places[item], {cost, item});
    costs[item] = cost;
    pair<int, int> least{1000, 0};
    for (auto [other, its_cost] : costs) least = min(least, {its_cost, other});
    assert(queue.top() == least);
    if (below(3) > 0) continue;
    queue.pop();
    costs.erase(least.second);
    places[least.second] = nullptr;
  }
}

struct HighBits {
  uint64_t operator()(int key) const { return uint64_t(key) * 0x9e3779b97f4a7c15; }
};

int main() {
  check_set<less<int>>(false);
  check_set<less_equal<int>>(true);
  check_map(Tree<int, greater<int>>());
  check_map(gp_hash_table<int, int>());
  check_map(gp_hash_table<int, int, HighBits>({}, {}, {}, {}, {1 << 10}));
  check_map(cc_hash_table<int, int, HighBits>());
  check_queue();
  gp_hash_table<string, null_type> words;
  words.insert("sea");
  assert(words.find("sea") != words.end() && words.find("battle") == words.end());

  // Keys in order would make an unbalanced tree take hours.
  Tree<null_type, less<int>> rising;
  for (int key = 0; key < 500000; ++key) rising.insert(2 * key);
  cout << rising.order_of_key(777777) << ' ' << *rising.find_by_order(123456) << '\n';
}
