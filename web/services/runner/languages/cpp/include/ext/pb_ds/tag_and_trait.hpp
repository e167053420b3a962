// The names by which GCC's policy-based containers are configured. Here they choose nothing.
#pragma once

namespace __gnu_pbds {

// As the mapped type, it makes a set of a map.
struct null_type {};
using null_mapped_type = null_type;

struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};

struct pairing_heap_tag {};
struct binary_heap_tag {};
struct binomial_heap_tag {};
struct rc_binomial_heap_tag {};
struct thin_heap_tag {};

template <class, class, class, class>
struct null_node_update {};
template <class, class, class, class>
struct tree_order_statistics_node_update {};

template <class = void>
struct direct_mask_range_hashing {};
template <class = void>
struct direct_mod_range_hashing {};
template <class = void>
struct linear_probe_fn {};
template <class = void>
struct quadratic_probe_fn {};
template <class = void>
struct hash_exponential_size_policy {};
struct hash_prime_size_policy {};
template <bool = false, class = void>
struct hash_load_check_resize_trigger {};
template <class = void, class = void, bool = false, class = void>
struct hash_standard_resize_policy {};

}  // namespace __gnu_pbds
