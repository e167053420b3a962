// Throwing. Linked into every C++ program.
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdexcept>
#include <typeinfo>

#include "exception.h"

extern "C" [[noreturn]] void __judge_fail(const char* format, ...);

namespace {

// The virtual functions that libc++abi gives to every type_info.
struct AbiTypeInfo : std::type_info {
  virtual void unused_1() const = 0;
  virtual void unused_2() const = 0;
  virtual bool can_catch(const std::type_info* thrown, void*& adjusted) const = 0;
};

// A type's name from its mangled form, such as `St12out_of_range`. The demangler is large.
void print_name(const char* mangled) {
  bool is_standard = std::strncmp(mangled, "St", 2) == 0;
  const char* length = mangled + (is_standard ? 2 : 0);
  const char* name = length + std::strspn(length, "0123456789");
  if (name != length) std::fprintf(stderr, ": %s%s", is_standard ? "std::" : "", name);
}

}  // namespace

bool __judge_matches(const std::type_info* wanted, Exception* exception) {
  exception->adjusted = exception->object();
  return !wanted ||
         static_cast<const AbiTypeInfo*>(wanted)->can_catch(exception->type, exception->adjusted);
}

void __judge_report_uncaught(Exception* exception) {
  std::fputs("\nUncaught exception", stderr);
  print_name(exception->type->name());
  if (!__judge_matches(&typeid(std::exception), exception)) __judge_fail("\n");
  __judge_fail(": %s\n", static_cast<std::exception*>(exception->adjusted)->what());
}

extern "C" {

void* __cxa_allocate_exception(std::size_t size) noexcept {
  return (new (std::malloc(sizeof(Exception) + size)) Exception{})->object();
}

void __cxa_free_exception(void* object) noexcept { std::free(static_cast<Exception*>(object) - 1); }

[[noreturn]] void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*)) {
  Exception* exception = static_cast<Exception*>(object) - 1;
  exception->type = type;
  exception->destroy = destroy;
  if (__judge_unwind) __judge_unwind(exception);
  __judge_report_uncaught(exception);
}

}  // extern "C"

// Where the compiled part of libc++ would throw, as in `stoi`, it calls this function instead, with
// "NAME was thrown in -fno-exceptions mode" and the message.
[[noreturn]] void throw_for_library(const char* format,
                                    ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");

void throw_for_library(const char* format, ...) {
  auto starts_with = [&](const char* name) { return std::strstr(format, name) == format; };
  std::va_list values;
  va_start(values, format);
  if (starts_with("out_of_range")) throw std::out_of_range(va_arg(values, const char*));
  if (starts_with("invalid_argument")) throw std::invalid_argument(va_arg(values, const char*));
  if (starts_with("length_error")) throw std::length_error(va_arg(values, const char*));
  if (starts_with("runtime_error")) throw std::runtime_error(va_arg(values, const char*));
  std::vfprintf(stderr, format, values);
  std::abort();
}
