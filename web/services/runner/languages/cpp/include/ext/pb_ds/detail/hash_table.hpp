// gp_hash_table and cc_hash_table, on the standard hash tables.
#pragma once
#include <ext/pb_ds/tag_and_trait.hpp>
#include <iterator>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>

namespace __gnu_pbds {
namespace detail {

// Takes a hash whose operator is not const, and keeps the high half of a 64-bit one.
template <class Key, class Hash>
struct folded_hash {
  mutable Hash hash{};

  std::size_t operator()(const Key& key) const {
    unsigned long long bits = hash(key);
    return bits ^ bits >> 32;
  }
};

template <class Key, class Mapped, class Hash, class Equal>
using standard_table =
    std::conditional_t<std::is_same_v<Mapped, null_type>,
                       std::unordered_set<Key, folded_hash<Key, Hash>, Equal>,
                       std::unordered_map<Key, Mapped, folded_hash<Key, Hash>, Equal>>;

// Stands for any policy that a constructor is given, such as a first size of {1 << 16}.
struct ignored {
  template <class... Arguments>
  ignored(Arguments&&...) {}
};

template <class Key, class Mapped, class Hash, class Equal>
struct hash_table : standard_table<Key, Mapped, Hash, Equal> {
  using base = standard_table<Key, Mapped, Hash, Equal>;
  using point_iterator = typename base::iterator;
  using point_const_iterator = typename base::const_iterator;

  hash_table() = default;
  hash_table(const Hash& hash, const Equal& equal = {}, ignored = {}, ignored = {}, ignored = {})
      : base(0, {hash}, equal) {}
  template <std::input_iterator Iterator>
  hash_table(Iterator first, Iterator last) : base(first, last) {}

  decltype(auto) operator[](const Key& key) {
    if constexpr (std::is_same_v<Mapped, null_type>)
      this->insert(key);
    else
      return base::operator[](key);
  }
  void resize(std::size_t size) { this->rehash(size); }
};

}  // namespace detail

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>,
          class = void, class = void, class = void, bool = false, class = void>
struct gp_hash_table : detail::hash_table<Key, Mapped, Hash, Equal> {
  using gp_hash_table::hash_table::hash_table;
};

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>,
          class = void, class = void, bool = false, class = void>
struct cc_hash_table : detail::hash_table<Key, Mapped, Hash, Equal> {
  using cc_hash_table::hash_table::hash_table;
};

}  // namespace __gnu_pbds
