// Only what school programs call to set up their console, which here does nothing.
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define CP_UTF8 65001
static inline void SetConsoleCP(unsigned code_page) {}
static inline void SetConsoleOutputCP(unsigned code_page) {}
static inline void Sleep(unsigned milliseconds) {}
