// The compiler's libc++abi was built without exceptions. exceptions.cpp and unwind.cpp supply
// the part of the Itanium C++ ABI that `throw` and `catch` need.
#pragma once
#include <typeinfo>

// Lies in memory just before the thrown object.
struct alignas(16) Exception {
  const std::type_info* type;
  void* (*destroy)(void*);
  // What the `catch` receives: the object, one of its bases, or the value of a thrown pointer.
  void* adjusted;
  // The exception of the enclosing `catch`.
  Exception* outer;
  int open_handlers;
  bool is_in_flight;

  void* object() { return this + 1; }
};

// Whether `catch (wanted)` takes it. Sets `adjusted`. A null type is `catch (...)`.
bool __judge_matches(const std::type_info* wanted, Exception* exception);

[[noreturn]] void __judge_report_uncaught(Exception* exception);

// Only a program that has a `catch` is linked with this, from unwind.cpp.
[[noreturn, gnu::weak]] void __judge_unwind(Exception* exception);
