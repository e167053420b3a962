#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef unsigned long long Mask;

// A profile has a count for each set of ships used.
typedef struct {
  Mask profile;
  long long ways[120];
} State;

// A hash table. A slot has the number of a state, or 0.
enum { kMaxStates = 16000, kSlots = 40009 };
State counts[kMaxStates], following[kMaxStates];
int slots[kSlots], size;

// Each set of ships used has a number. One more ship
// of kind + 1 cells adds step[kind] to it.
int step[5] = {1}, sets;
bool can_add[4][120];

// Write the rows in one line, with water after each.
// The cell below is then `width` cells ahead.
char line[256];
int width;

// A profile's counts in `following`. A new one has zeros.
long long* counts_of(Mask profile) {
  int i = profile % kSlots;
  while (slots[i] && following[slots[i]].profile != profile) {
    i = (i + 1) % kSlots;
  }
  if (!slots[i]) {
    slots[i] = ++size;
    following[size] = (State){profile, {0}};
  }
  return following[slots[i]].ways;
}

void read_fleet(void) {
  for (int kind = 0; kind < 4; ++kind) {
    int ships;
    scanf("%d", &ships);
    step[kind + 1] = step[kind] * (ships + 1);
    for (int i = 0; i < 120; ++i) {
      can_add[kind][i] = i / step[kind] % (ships + 1) < ships;
    }
  }
  sets = step[4];
}

void start_ship(const State* state, int kind, int stride) {
  // Bit i is the cell i steps ahead.
  // The zone adds the neighbours.
  Mask ship = 0;
  for (int i = 0; i <= kind; ++i) ship |= 1ULL << i * stride;
  if (state->profile & ship) return;
  Mask tall = ship | ship << width;
  Mask zone = tall | tall << 1 | tall >> 1;

  // Moves each count to the set with one more such ship.
  long long* to = counts_of((state->profile | zone) >> 1);
  for (int i = 0; i < sets; ++i) {
    if (can_add[kind][i]) to[i + step[kind]] += state->ways[i];
  }
}

// Either start no ship in this cell, or one that fits.
void pass_cell(const State* state) {
  long long* to = counts_of(state->profile >> 1);
  for (int i = 0; i < sets; ++i) to[i] += state->ways[i];
  for (int kind = 0; kind < 4; ++kind) {
    start_ship(state, kind, 1);
    if (kind > 0) start_ship(state, kind, width);
  }
}

int main(void) {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  width = columns + 1;
  for (int row = 0; row < rows; ++row) {
    scanf("%s", &line[row * width]);
  }
  read_fleet();

  counts_of(0)[0] = 1;
  for (int cell = 0; cell < rows * width; ++cell) {
    Mask water = 0;
    for (int i = 0; i < 64; ++i) {
      if (line[cell + i] != '.') water |= 1ULL << i;
    }
    int states = size;
    memcpy(counts, following, (states + 1) * sizeof(State));
    memset(slots, 0, sizeof slots);
    size = 0;
    for (int i = 1; i <= states; ++i) {
      counts[i].profile |= water;
      pass_cell(&counts[i]);
    }
  }

  // The last set is the whole fleet.
  long long total = 0;
  for (int i = 1; i <= size; ++i) {
    total += following[i].ways[sets - 1];
  }
  printf("%lld\n", total);
  return 0;
}
