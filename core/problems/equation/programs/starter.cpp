#include <iostream>
using namespace std;

int main() {
  char first, operation, second, equals, result;
  cin >> first >> operation >> second >> equals >> result;

  // TODO
}
