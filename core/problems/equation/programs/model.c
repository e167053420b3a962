#include <stdio.h>

// Turns the character '7' into the number 7.
int digit(char symbol) { return symbol - '0'; }

int main(void) {
  char first, operation, second, result;
  scanf(" %c%c%c=%c", &first, &operation, &second, &result);

  // The equation is first + sign * second = result.
  int sign = operation == '+' ? 1 : -1;
  int x;
  if (first == 'x') {
    x = digit(result) - sign * digit(second);
  } else if (second == 'x') {
    // Dividing by 1 or -1 is the same as multiplying.
    x = sign * (digit(result) - digit(first));
  } else {
    x = digit(first) + sign * digit(second);
  }
  printf("%d\n", x);
  return 0;
}
