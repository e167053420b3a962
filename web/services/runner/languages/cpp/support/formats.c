// Teaches the printf and scanf families the formats of Windows and of glibc. Every member ends in
// one of the four functions that the linker wraps here.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

static int is_one_of(wchar_t symbol, const wchar_t* set) { return symbol && wcschr(set, symbol); }

// Where the size of a conversion starts: after its flags, width and precision.
static const wchar_t* skip_width(const wchar_t* format) {
  return format + wcsspn(format, L"-+ #'*$.0123456789");
}

// From a conversion's letter to the text after it. A set may hold `%`, and `]` as its first member.
static const wchar_t* skip_conversion(const wchar_t* letter) {
  if (*letter != '[') return letter + (*letter != 0);
  const wchar_t* members = letter + 1 + (letter[1] == '^');
  const wchar_t* end = *members ? wcschr(members + 1, ']') : NULL;
  return end ? end + 1 : members;
}

static const struct {
  const wchar_t *foreign, *letters, *standard;
} kSizes[] = {
    {L"I64", L"diouxXn", L"ll"}, {L"I32", L"diouxXn", L""}, {L"I", L"diouxXn", L"z"},
    {L"L", L"diouxXn", L"ll"},   {L"q", L"diouxXn", L"ll"}, {L"ll", L"aAeEfFgG", L"L"},
};

// `out` needs twice the room of `format`.
static void standardize(const wchar_t* format, wchar_t* out) {
  while (*format) {
    if ((*out++ = *format++) != '%') continue;
    for (const wchar_t* size = skip_width(format); format < size;) *out++ = *format++;
    for (size_t i = 0; i < sizeof kSizes / sizeof *kSizes; ++i) {
      size_t length = wcslen(kSizes[i].foreign);
      if (wcsncmp(format, kSizes[i].foreign, length) != 0) continue;
      if (!is_one_of(format[length], kSizes[i].letters)) continue;
      out = wcpcpy(out, kSizes[i].standard);
      format += length;
      break;
    }
    for (const wchar_t* end = skip_conversion(format); format < end;) *out++ = *format++;
  }
  *out = 0;
}

// Byte by byte, so that text in any encoding comes back unchanged.
static void widen(const char* text, wchar_t* out) {
  while ((*out++ = (unsigned char)*text++)) continue;
}

static int call_narrow(int (*real)(FILE*, const char*, va_list), FILE* file, const char* format,
                       va_list values) {
  if (!strpbrk(format, "ILq") && !strstr(format, "llf")) return real(file, format, values);
  size_t size = strlen(format) + 1;
  wchar_t wide[size], standard[2 * size];
  char narrow[2 * size];
  widen(format, wide);
  standardize(wide, standard);
  for (size_t i = 0; (narrow[i] = (char)standard[i]); ++i) continue;
  return real(file, narrow, values);
}

static int call_wide(int (*real)(FILE*, const wchar_t*, va_list), FILE* file, const wchar_t* format,
                     va_list values) {
  wchar_t standard[2 * wcslen(format) + 1];
  standardize(format, standard);
  return real(file, standard, values);
}

#define WRAP(name, Char, call)                                        \
  int __real_##name(FILE*, const Char*, va_list);                     \
  int __wrap_##name(FILE* file, const Char* format, va_list values) { \
    return call(__real_##name, file, format, values);                 \
  }

WRAP(vfprintf, char, call_narrow)
WRAP(vfscanf, char, call_narrow)
WRAP(vfwprintf, wchar_t, call_wide)
WRAP(vfwscanf, wchar_t, call_wide)

// Visual C++'s scanf_s takes a buffer's size after each %c, %s and %[. This drops the sizes.
static void copy_pointers(const char* format, va_list values, void** pointers) {
  wchar_t wide[strlen(format) + 1];
  widen(format, wide);
  for (const wchar_t* next = wide; (next = wcschr(next, '%')); next = skip_conversion(next)) {
    int is_skipped = next[1] == '*' || next[1] == '%';
    next = skip_width(next + 1);
    next += wcsspn(next, L"hlLqjztI2346");
    if (is_skipped) continue;
    *pointers++ = va_arg(values, void*);
    if (is_one_of(*next, L"cs[")) (void)va_arg(values, unsigned);
  }
}

// In WebAssembly a va_list is the address of an array of the arguments.
#define SCAN_SAFELY(scan, source)          \
  void* pointers[strlen(format) + 1];      \
  va_list values;                          \
  va_start(values, format);                \
  copy_pointers(format, values, pointers); \
  va_end(values);                          \
  return scan(source, format, (va_list)pointers)

__attribute__((weak)) int scanf_s(const char* format, ...) { SCAN_SAFELY(vfscanf, stdin); }
__attribute__((weak)) int fscanf_s(FILE* file, const char* format, ...) {
  SCAN_SAFELY(vfscanf, file);
}
__attribute__((weak)) int sscanf_s(const char* text, const char* format, ...) {
  SCAN_SAFELY(vsscanf, text);
}
