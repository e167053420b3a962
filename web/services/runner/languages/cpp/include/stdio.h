// Adds what Visual C++ makes its users write in place of scanf, printf and fopen.
#include_next <stdio.h>

#ifndef _JUDGE_STDIO_H
#define _JUDGE_STDIO_H

#ifdef __cplusplus
extern "C" {
#endif

// A program that is also meant for GCC may have made them macros.
#ifndef scanf_s
int scanf_s(const char*, ...);
int fscanf_s(FILE*, const char*, ...);
int sscanf_s(const char*, const char*, ...);
#endif
#ifndef printf_s
#define printf_s printf
#define fprintf_s fprintf
#endif
#ifndef fopen_s
#define fopen_s(result, ...) ((*(result) = fopen(__VA_ARGS__)) == NULL)
#endif
#ifndef freopen_s
#define freopen_s(result, ...) ((*(result) = freopen(__VA_ARGS__)) == NULL)
#endif

// C11 removed it, and judges' libraries still have it.
char* gets(char*);

#ifdef __cplusplus
}
#endif

#endif
