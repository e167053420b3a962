#include <stdio.h>

int main(void) {
  // For 3-x=9, first is 3, operation is -, second is x and
  // result is 9. They are characters, and not yet numbers.
  char first, operation, second, result;
  scanf(" %c%c%c=%c", &first, &operation, &second, &result);

  // TODO: find x and print it.
  return 0;
}
