#include <stdbool.h>
#include <stdio.h>

typedef struct {
  int row, column;
} Cell;

int rows, columns;
char field[1000][1001];
Cell waiting[1000 * 1000];
int waiting_count;
bool has_intact, has_hit;

// Turns a ship's cell to water, so that it is taken once.
void visit(int row, int column) {
  if (row < 0 || row >= rows) return;
  if (column < 0 || column >= columns) return;
  if (field[row][column] == '-') return;
  if (field[row][column] == 'S') has_intact = true;
  if (field[row][column] == 'X') has_hit = true;
  field[row][column] = '-';
  waiting[waiting_count++] = (Cell){row, column};
}

// Turns one ship to water, and notes which letters it had.
// A loop, as recursion would go too deep on a huge ship.
void flood(int first_row, int first_column) {
  has_intact = has_hit = false;
  visit(first_row, first_column);
  while (waiting_count > 0) {
    Cell cell = waiting[--waiting_count];
    visit(cell.row - 1, cell.column);
    visit(cell.row + 1, cell.column);
    visit(cell.row, cell.column - 1);
    visit(cell.row, cell.column + 1);
  }
}

int main(void) {
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; ++row) scanf("%s", field[row]);

  // Any ship's cell that is still there starts a new ship.
  int intact = 0, damaged = 0, sunk = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (field[row][column] == '-') continue;
      flood(row, column);
      if (has_intact && !has_hit) ++intact;
      if (has_intact && has_hit) ++damaged;
      if (!has_intact && has_hit) ++sunk;
    }
  }
  printf("%d %d %d\n", intact, damaged, sunk);
  return 0;
}
