// Stand-ins for GCC's policy-based containers, with the part of their interface that contestants
// use.
#pragma once
#include <ext/pb_ds/detail/hash_table.hpp>
#include <ext/pb_ds/detail/tree.hpp>
