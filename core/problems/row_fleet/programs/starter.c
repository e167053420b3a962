#include <stdio.h>

int main(void) {
  long long cells;
  scanf("%lld", &cells);

  // TODO
  return 0;
}
