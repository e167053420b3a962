// There is no console, so a pause at the end of a program returns at once.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

int getch(void);
int _getch(void);
int getche(void);
static inline void clrscr(void) {}

#ifdef __cplusplus
}
#endif
