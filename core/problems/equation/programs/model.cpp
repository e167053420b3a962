#include <iostream>
using namespace std;

// Turns the character '7' into the number 7.
int digit(char symbol) { return symbol - '0'; }

int main() {
  char first, operation, second, equals, result;
  cin >> first >> operation >> second >> equals >> result;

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
  cout << x << '\n';
}
