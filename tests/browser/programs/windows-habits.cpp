// What programs from Visual Studio and Dev-C++ do. The input is "5000000000 x word 7\nabc".
#include "stdafx.h"
#pragma comment(linker, "/STACK:64000000")
#pragma warning(disable : 4996)
#include <Windows.h>
#include <conio.h>
#include <iostream>
using namespace std;
int x1, y1, count, time, pow[3];
unsigned __int64 big;
unsigned __int32 unused;
void main() {
  setlocale(LC_ALL, "Russian");
  SetConsoleOutputCP(1251);
  FILE* file;
  freopen_s(&file, "input.txt", "r", stdin);
  char letter, word[9], rows[2][3];
  scanf_s("%I64u %c %s %d", &big, &letter, 1, word, 9, &y1);
  // Full rows: the closing zero of the first lands in the second.
  cin >> rows[0];
  __int64 product = big * y1;
  uint small = 4;
  count = time = pow[1] = small;
  printf_s("%I64d %c %s %c %d\n", product, letter, word, rows[0][2], count + time + pow[1]);
  system("pause");
  _getch();
  if (count) return;
}
