// A priority queue whose elements can be changed and erased, on std::multiset.
#pragma once
#include <ext/pb_ds/tag_and_trait.hpp>
#include <functional>
#include <set>

namespace __gnu_pbds {

template <class Value, class Compare = std::less<Value>, class Tag = pairing_heap_tag,
          class Allocator = void>
class priority_queue {
  struct const_compare {
    mutable Compare compare{};
    bool operator()(const Value& a, const Value& b) const { return compare(a, b); }
  };
  using items = std::multiset<Value, const_compare>;
  items items_;

 public:
  using value_type = Value;
  using iterator = typename items::iterator;
  using const_iterator = iterator;

  // Programs keep these in arrays, and compare them with a null pointer.
  struct point_iterator : iterator {
    point_iterator(std::nullptr_t = nullptr) : iterator() {}
    point_iterator(iterator position) : iterator(position) {}
    bool operator==(const point_iterator& other) const {
      return iterator(*this) == iterator(other);
    }
  };

  bool empty() const { return items_.empty(); }
  std::size_t size() const { return items_.size(); }
  iterator begin() const { return items_.begin(); }
  iterator end() const { return items_.end(); }
  const Value& top() const {
    _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(!empty(), "top() called on an empty priority_queue");
    return *items_.rbegin();
  }

  point_iterator push(const Value& value) { return items_.insert(value); }
  void pop() { items_.erase(--end()); }
  void erase(point_iterator position) { items_.erase(position); }
  void clear() { items_.clear(); }
  void swap(priority_queue& other) { items_.swap(other.items_); }

  // The node is reused, so the iterator stays valid.
  void modify(point_iterator position, const Value& value) {
    auto node = items_.extract(position);
    node.value() = value;
    items_.insert(std::move(node));
  }
  // The smaller queue moves into the larger.
  void join(priority_queue& other) {
    if (size() < other.size()) swap(other);
    items_.merge(other.items_);
  }
};

}  // namespace __gnu_pbds
