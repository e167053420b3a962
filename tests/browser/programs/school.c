/* What gcc lets pass in C. The input is "3 5000000000\n9 4 6". */
#include <stdio.h>
#include <conio.h>
int y1, new, class;
twice(x) { return 2 * x; }
inline int is_less(int* a, int* b) { return *a - *b; }
long long depth(int n) { return n ? depth(n - 1) * 3 % 1000003 + 1 : 0; }
void main() {
  int n, i;
  __int64 big;
  scanf("%d %I64d", &n, &big);
  int zeros[n] = {0};
  int* values = malloc(n * sizeof *values);
  for (i = 0; i < n; i++) scanf("%d", values + i);
  srand(time(0));
  qsort(values, n, sizeof(int), is_less);
  show(values, n);
  printf("%I64d %d %.0f %d %d\n", big, twice(zeros[2] + 4), sqrt(49), abs(-2), depth(500000) > 0);
  getch();
  if (n) return;
}
void show(int* values, int n) {
  while (n--) printf("%d ", *values++);
}
