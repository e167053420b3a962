// Comes before every program.
#ifndef _JUDGE_PRELUDE_H
#define _JUDGE_PRELUDE_H

// __judge_clear and __JUDGE_NULL are for variable-arrays.ts.
#ifndef __cplusplus

#define __judge_clear(first, bytes) __builtin_memset(first, 0, bytes)
#define __JUDGE_NULL (void*)0

#else

template <class T>
void __judge_clear(T* first, __SIZE_TYPE__ bytes) {
  for (T* item = first; item != first + bytes / sizeof(T); ++item) *item = T();
}
#define __JUDGE_NULL nullptr

// Calls that the optimiser had merged would lose the student's line.
extern "C" [[noreturn, clang::nomerge]] void __judge_fail(const char* format, ...) noexcept;
#define _LIBCPP_VERBOSE_ABORT(...) __judge_fail(__VA_ARGS__)

// Left alone, a failed bounds check would trap without a word.
#include <__assertion_handler>
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) __judge_fail("%s", message)

// GCC's standard headers declare this namespace, so templates use it with no header of its own.
namespace __gnu_cxx {}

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

#endif
#endif
