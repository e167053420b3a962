#include <iostream>
using namespace std;

int digit(char symbol) { return symbol - '0'; }

int main() {
  char first, operation, second, equals, result;
  cin >> first >> operation >> second >> equals >> result;

  int sign = operation == '+' ? 1 : -1;
  int x;
  if (first == 'x') {
    x = digit(result) - sign * digit(second);
  } else if (second == 'x') {
    x = sign * (digit(result) - digit(first));
  } else {
    x = digit(first) + sign * digit(second);
  }
  cout << x << '\n';
}
