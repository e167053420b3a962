// Linked into every program.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((import_module("judge"), import_name("out_of_memory"))) void out_of_memory(void);
void* __real_sbrk(intptr_t increment);

// Without exceptions a failed `new` would look like any other abort.
void* __wrap_sbrk(intptr_t increment) {
  void* start = __real_sbrk(increment);
  if (start == (void*)-1) out_of_memory();
  return start;
}

void __judge_fail(const char* format, ...) {
  va_list values;
  va_start(values, format);
  vfprintf(stderr, format, values);
  va_end(values);
  abort();
}

// These two are shared with unsynced.cpp.
int __judge_is_interactive;
void (*__judge_flush_cout)(void);

// The host calls this before an interactive run. Left alone, musl sends the first line unasked.
__attribute__((export_name("__judge_start_interactive"))) void __judge_start_interactive(void) {
  __judge_is_interactive = 1;
  setvbuf(stdout, NULL, _IOFBF, 0);
}

// The host calls this after it has ended a blocked program, to see what that had not flushed.
__attribute__((export_name("__judge_flush"))) void __judge_flush(void) {
  if (__judge_flush_cout) __judge_flush_cout();
  fflush(stdout);
}

// For `system("pause")`. WASI has no shell.
__attribute__((weak)) int system(const char* command) { return command ? -1 : 0; }

// For a pause at the end. On a judge these wait for a key, and never read standard input.
__attribute__((weak)) int getch(void) { return '\r'; }
__attribute__((weak)) int _getch(void) { return '\r'; }
__attribute__((weak)) int getche(void) { return '\r'; }

// WASI's library declares it, and has no code for it.
__attribute__((weak)) char* gets(char* line) {
  char* end = line;
  int symbol;
  while ((symbol = getchar()) != EOF && symbol != '\n') *end++ = (char)symbol;
  if (symbol == EOF && end == line) return NULL;
  *end = '\0';
  return line;
}
