// Comes before every program.
#pragma once

// Calls that the optimiser had merged would lose the student's line.
extern "C" [[noreturn, clang::nomerge]] void __judge_fail(const char* format, ...);
#define _LIBCPP_VERBOSE_ABORT(...) __judge_fail(__VA_ARGS__)

// Left alone, a failed bounds check would trap without a word.
#include <__assertion_handler>
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) __judge_fail("%s", message)

// Two internals of GCC's library that olympiad code leans on.
namespace std {
template <class T>
constexpr T __gcd(T a, T b) {
  return b == 0 ? a : __gcd<T>(b, a % b);
}

template <class T>
constexpr T __lg(T n) {
  return 63 - __builtin_clzll(static_cast<unsigned long long>(n));
}
}  // namespace std
