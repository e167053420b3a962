#include <stdio.h>

int main(void) {
  char first, operation, second, result;
  scanf(" %c%c%c=%c", &first, &operation, &second, &result);

  // TODO
  return 0;
}
