// Catching. The engine unwinds the stack, and stops at every `try` to ask which `catch` fits.
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <exception>

#include "exception.h"

// The tag of the engine's exceptions, whose value is an Exception's address.
__asm__(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

namespace {

Exception* innermost_caught = nullptr;

// Reads one number in LEB128.
int read_number(const std::uint8_t*& cursor, bool is_signed = false) {
  int value = 0, shift = 0;
  std::uint8_t byte;
  do {
    byte = *cursor++;
    value |= (byte & 0x7f) << shift;
    shift += 7;
  } while (byte & 0x80);
  return is_signed && (byte & 0x40) ? value - (1 << shift) : value;
}

// The number of the `catch` that takes the exception, or 0. `table` is a function's
// language-specific data area: a header, its `try` blocks, their lists of actions, and the types.
int find_handler(const std::uint8_t* table, int try_index, Exception* exception) {
  constexpr std::uint8_t kOmitted = 0xff;
  const std::uint8_t* cursor = table + 1;
  if (*cursor++ == kOmitted) return 0;
  int types_offset = read_number(cursor);
  const auto* types_end = reinterpret_cast<const std::type_info* const*>(cursor + types_offset);
  int tries_size = read_number(++cursor);
  const std::uint8_t* actions = cursor + tries_size;

  int first_action = 0;
  for (int index = 0; index <= try_index; ++index) {
    read_number(cursor);
    first_action = read_number(cursor);
  }
  if (first_action == 0) return 0;
  for (cursor = actions + first_action - 1;;) {
    int handler = read_number(cursor, true);
    if (handler > 0 && __judge_matches(types_end[-handler], exception)) return handler;
    const std::uint8_t* link = cursor;
    int step = read_number(cursor, true);
    if (step == 0) return 0;
    cursor = link + step;
  }
}

}  // namespace

void __judge_unwind(Exception* exception) {
  exception->is_in_flight = true;
  __builtin_wasm_throw(0, exception);
}

extern "C" {

// The code that Clang puts at each `try` fills in the first two, and reads the third.
struct {
  int try_index;
  const std::uint8_t* table;
  int handler;
} __wasm_lpad_context;

int _Unwind_CallPersonality(Exception* exception) {
  auto& [try_index, table, handler] = __wasm_lpad_context;
  handler = find_handler(table, try_index, exception);
  return 0;
}

void* __cxa_get_exception_ptr(void* thrown) noexcept {
  return static_cast<Exception*>(thrown)->adjusted;
}

void* __cxa_begin_catch(void* thrown) noexcept {
  auto* exception = static_cast<Exception*>(thrown);
  if (exception->open_handlers++ == 0) exception->outer = innermost_caught;
  innermost_caught = exception;
  exception->is_in_flight = false;
  return exception->adjusted;
}

void __cxa_end_catch() {
  Exception* exception = innermost_caught;
  if (--exception->open_handlers > 0) return;
  innermost_caught = exception->outer;
  if (exception->is_in_flight) return;
  if (exception->destroy) exception->destroy(exception->object());
  std::free(exception);
}

[[noreturn]] void __cxa_rethrow() {
  if (!innermost_caught) std::terminate();
  __judge_unwind(innermost_caught);
}

int __real___main_void();

int __wrap___main_void() {
  try {
    return __real___main_void();
  } catch (...) {
    __judge_report_uncaught(innermost_caught);
  }
}

}  // extern "C"
