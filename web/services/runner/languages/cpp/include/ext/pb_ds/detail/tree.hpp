// An ordered set or map with order statistics.
//
// With std::less_equal it is a multiset, with the quirks of GCC's that programs count on:
// lower_bound and upper_bound change places, and find and erase(key) find nothing.
#pragma once
#include <ext/pb_ds/detail/treap.hpp>
#include <ext/pb_ds/tag_and_trait.hpp>
#include <functional>
#include <iterator>
#include <memory>
#include <type_traits>

namespace __gnu_pbds {

template <class Key, class Mapped, class Compare = std::less<Key>, class Tag = rb_tree_tag,
          template <class, class, class, class> class Update = null_node_update,
          class Allocator = void>
class tree {
  template <template <class, class, class, class> class>
  struct policy {};
  static_assert(std::is_same_v<policy<Update>, policy<null_node_update>> ||
                    std::is_same_v<policy<Update>, policy<tree_order_statistics_node_update>>,
                "This judge's tree takes no node update of your own. Write a Fenwick tree or a "
                "treap instead");

  static constexpr bool kIsSet = std::is_same_v<Mapped, null_type>;
  using link = detail::treap_node;

 public:
  using key_type = Key;
  using mapped_type = Mapped;
  using value_type = std::conditional_t<kIsSet, Key, std::pair<const Key, Mapped>>;
  using size_type = std::size_t;

 private:
  struct node : link {
    value_type item;
  };

 public:
  struct iterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = tree::value_type;
    using difference_type = std::ptrdiff_t;
    using pointer = std::conditional_t<kIsSet, const value_type*, value_type*>;
    using reference = decltype(*pointer());

    link* place = nullptr;

    reference operator*() const {
      _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(place && place->parent, "tree iterator out of bounds");
      return static_cast<node*>(place)->item;
    }
    pointer operator->() const { return std::addressof(**this); }
    iterator& operator++() { return move(link::kRight); }
    iterator& operator--() { return move(link::kLeft); }
    iterator operator++(signed) { return std::exchange(*this, ++iterator(*this)); }
    iterator operator--(signed) { return std::exchange(*this, --iterator(*this)); }
    bool operator==(const iterator&) const = default;

   private:
    // A step past either end gives end(), as in GCC.
    iterator& move(link::side where) {
      if (link* next = place->neighbour(where))
        place = next;
      else
        while (place->parent) place = place->parent;
      return *this;
    }
  };
  using const_iterator = iterator;
  using point_iterator = iterator;
  using point_const_iterator = iterator;
  using reverse_iterator = std::reverse_iterator<iterator>;
  using const_reverse_iterator = reverse_iterator;

  tree() = default;
  tree(const Compare& compare) : compare_(compare) {}
  template <class Iterator>
  tree(Iterator first, Iterator last) {
    for (; first != last; ++first) insert(*first);
  }
  tree(const tree& other) : compare_(other.compare_) {
    for (const value_type& item : other) insert_at(size(), item);
  }
  tree(tree&& other) noexcept : compare_(other.compare_) { header_.swap(other.header_); }
  tree& operator=(tree other) {
    swap(other);
    return *this;
  }
  ~tree() { clear(); }

  size_type size() const { return link::count_of(root()); }
  bool empty() const { return !root(); }
  iterator begin() const { return find_by_order(0); }
  iterator end() const { return {header_.get()}; }
  reverse_iterator rbegin() const { return reverse_iterator(end()); }
  reverse_iterator rend() const { return reverse_iterator(begin()); }

  iterator find_by_order(size_type order) const {
    return order < size() ? iterator{root()->at(order)} : end();
  }
  // Under std::less_equal too, this counts the keys that are strictly less.
  size_type order_of_key(const Key& key) const {
    return search([&](const Key& other) { return !compare_(key, other) && compare_(other, key); })
        .second;
  }
  iterator lower_bound(const Key& key) const { return search_lower(key).first; }
  iterator upper_bound(const Key& key) const { return search_upper(key).first; }
  iterator find(const Key& key) const {
    iterator found = lower_bound(key);
    return holds(found, key) ? found : end();
  }

  std::pair<iterator, bool> insert(const value_type& item) {
    auto [found, order] = search_lower(key_of(item));
    if (holds(found, key_of(item))) return {found, false};
    return {insert_at(order, item), true};
  }
  Mapped& operator[](const Key& key)
    requires(!kIsSet)
  {
    iterator found = find(key);
    return (found != end() ? found : insert({key, Mapped()}).first)->second;
  }

  iterator erase(iterator position) {
    if (position == end()) return position;
    link* place = (position++).place;
    place->unlink();
    delete static_cast<node*>(place);
    return position;
  }
  bool erase(const Key& key) {
    size_type before = size();
    erase(find(key));
    return size() < before;
  }
  void clear() {
    destroy(root());
    set_root(nullptr);
  }
  void swap(tree& other) {
    header_.swap(other.header_);
    std::swap(compare_, other.compare_);
  }

  // Replaces the contents of `other` by the keys that come after `key`.
  void split(const Key& key, tree& other) {
    other.clear();
    auto [front, back] = link::split(root(), search_upper(key).second);
    set_root(front);
    other.set_root(back);
  }
  // Takes all the keys of `other`, which must all come before these or all after.
  void join(tree& other) {
    bool is_after = empty() || other.empty() || compare_(key_of(*rbegin()), key_of(*other.begin()));
    _LIBCPP_ASSERT_VALID_INPUT_RANGE(
        is_after || compare_(key_of(*other.rbegin()), key_of(*begin())),
        "join of trees whose keys overlap");
    set_root(is_after ? link::merge(root(), other.root()) : link::merge(other.root(), root()));
    other.set_root(nullptr);
  }

 private:
  static const Key& key_of(const value_type& item) {
    if constexpr (kIsSet)
      return item;
    else
      return item.first;
  }

  static void destroy(link* place) {
    if (!place) return;
    for (link* child : place->children) destroy(child);
    delete static_cast<node*>(place);
  }

  link* root() const { return header_->children[link::kLeft]; }
  void set_root(link* place) { header_->attach(link::kLeft, place); }

  bool holds(iterator bound, const Key& key) const {
    return bound != end() && !compare_(key, key_of(*bound));
  }

  // The first element whose key is not `is_before`, and its order.
  template <class Predicate>
  std::pair<iterator, size_type> search(Predicate is_before) const {
    iterator found = end();
    size_type order = 0;
    for (link* place = root(); place;) {
      bool goes_right = is_before(key_of(static_cast<node*>(place)->item));
      if (goes_right)
        order += link::count_of(place->children[link::kLeft]) + 1;
      else
        found.place = place;
      place = place->children[goes_right];
    }
    return {found, order};
  }
  auto search_lower(const Key& key) const {
    return search([&](const Key& other) { return compare_(other, key); });
  }
  auto search_upper(const Key& key) const {
    return search([&](const Key& other) { return !compare_(key, other); });
  }

  iterator insert_at(size_type order, const value_type& item) {
    link* place = new node{{}, item};
    auto [front, back] = link::split(root(), order);
    set_root(link::merge(link::merge(front, place), back));
    return {place};
  }

  // It stands for end(), and its left child is the root.
  std::unique_ptr<link> header_ = std::make_unique<link>();
  mutable Compare compare_{};
};

}  // namespace __gnu_pbds
