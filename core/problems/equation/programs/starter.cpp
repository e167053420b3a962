#include <iostream>
using namespace std;

int main() {
  // For 3-x=9, first is 3, operation is -, second is x and
  // result is 9. They are characters, and not yet numbers.
  char first, operation, second, equals, result;
  cin >> first >> operation >> second >> equals >> result;

  // TODO: find x and print it.
}
