#include <stdio.h>

int digit(char symbol) { return symbol - '0'; }

int main(void) {
  char first, operation, second, result;
  scanf(" %c%c%c=%c", &first, &operation, &second, &result);

  int sign = operation == '+' ? 1 : -1;
  int x;
  if (first == 'x') {
    x = digit(result) - sign * digit(second);
  } else if (second == 'x') {
    x = sign * (digit(result) - digit(first));
  } else {
    x = digit(first) + sign * digit(second);
  }
  printf("%d\n", x);
  return 0;
}
