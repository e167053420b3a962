// A sequence in a treap, with access by position. Each operation takes O(log n) expected time.
#pragma once
#include <cstddef>
#include <utility>

namespace __gnu_pbds::detail {

struct treap_node {
  enum side { kLeft, kRight };

  treap_node* children[2] = {};
  treap_node* parent = nullptr;
  std::size_t count = 1;
  unsigned priority = next_priority();

  // Xorshift: the program's own rand() must not be disturbed.
  static unsigned next_priority() {
    static unsigned state = 2463534242;
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
  }

  static std::size_t count_of(const treap_node* node) { return node ? node->count : 0; }

  treap_node* attach(side where, treap_node* child) {
    children[where] = child;
    if (child) child->parent = this;
    count = count_of(children[kLeft]) + 1 + count_of(children[kRight]);
    return this;
  }

  // The next node in the sequence, or the previous one.
  treap_node* neighbour(side where) {
    treap_node* node = children[where];
    if (node) {
      while (node->children[!where]) node = node->children[!where];
      return node;
    }
    for (node = this; node->parent && node->parent->children[where] == node;) node = node->parent;
    return node->parent;
  }

  treap_node* at(std::size_t position) {
    std::size_t before = count_of(children[kLeft]);
    if (position < before) return children[kLeft]->at(position);
    return position == before ? this : children[kRight]->at(position - before - 1);
  }

  static treap_node* merge(treap_node* front, treap_node* back) {
    if (!front || !back) return front ? front : back;
    if (front->priority > back->priority) {
      return front->attach(kRight, merge(front->children[kRight], back));
    }
    return back->attach(kLeft, merge(front, back->children[kLeft]));
  }

  // Into the first `length` nodes and the rest.
  static std::pair<treap_node*, treap_node*> split(treap_node* node, std::size_t length) {
    if (!node) return {};
    std::size_t before = count_of(node->children[kLeft]);
    if (length <= before) {
      auto [front, back] = split(node->children[kLeft], length);
      return {front, node->attach(kLeft, back)};
    }
    auto [front, back] = split(node->children[kRight], length - before - 1);
    return {node->attach(kRight, front), back};
  }

  // Takes this node out. It must have a parent.
  void unlink() {
    side where = parent->children[kLeft] == this ? kLeft : kRight;
    treap_node* node = parent->attach(where, merge(children[kLeft], children[kRight]));
    while ((node = node->parent)) --node->count;
  }
};

}  // namespace __gnu_pbds::detail
