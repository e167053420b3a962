#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A bit for each cell ahead that no ship may take.
typedef unsigned long long Profile;

// An entry of a hash table with chaining.
typedef struct State {
  Profile taken;
  // A count for each choice of ships used: 5·4·3·2 at most.
  long long ways[120];
  struct State* next;
} State;

enum { kBuckets = 100003 };
State *table[kBuckets], *before[kBuckets];

char cells[256];
int width, fleet[4];
// How far one more ship of each kind moves a choice.
int steps[5] = {1};

// The counts of a profile. A new one has only zeros.
long long* counts_of(Profile taken) {
  State** link = &table[taken % kBuckets];
  while (*link && (*link)->taken != taken) {
    link = &(*link)->next;
  }
  if (!*link) *link = calloc(1, sizeof(State));
  (*link)->taken = taken;
  return (*link)->ways;
}

// Starts a ship of kind + 1 cells in the present cell.
void place(const State* state, int kind, int stride) {
  Profile ship = 0;
  for (int i = 0; i <= kind; ++i) ship |= 1ULL << i * stride;
  if (state->taken & ship) return;
  Profile tall = ship | ship << width;
  Profile zone = tall | tall << 1 | tall >> 1;

  long long* more = NULL;
  for (int used = 0; used < steps[4]; ++used) {
    if (state->ways[used] == 0) continue;
    int ships = used / steps[kind] % (fleet[kind] + 1);
    if (ships == fleet[kind]) continue;
    if (!more) more = counts_of((state->taken | zone) >> 1);
    more[used + steps[kind]] += state->ways[used];
  }
}

void advance(const State* state) {
  long long* same = counts_of(state->taken >> 1);
  for (int i = 0; i < steps[4]; ++i) same[i] += state->ways[i];
  for (int kind = 0; kind < 4; ++kind) {
    place(state, kind, 1);
    if (kind > 0) place(state, kind, width);
  }
}

int main(void) {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  // A column of water keeps one row apart from the next.
  width = columns + 1;
  for (int row = 0; row < rows; ++row) {
    scanf("%s", &cells[row * width]);
  }
  for (int kind = 0; kind < 4; ++kind) {
    scanf("%d", &fleet[kind]);
    steps[kind + 1] = steps[kind] * (fleet[kind] + 1);
  }

  counts_of(0)[0] = 1;
  for (int cell = 0; cell < rows * width; ++cell) {
    Profile water = 0;
    for (int i = 0; i < 64; ++i) {
      if (cells[cell + i] != '.') water |= 1ULL << i;
    }
    memcpy(before, table, sizeof table);
    memset(table, 0, sizeof table);
    for (int bucket = 0; bucket < kBuckets; ++bucket) {
      while (before[bucket]) {
        State* state = before[bucket];
        before[bucket] = state->next;
        state->taken |= water;
        advance(state);
        free(state);
      }
    }
  }

  // Only water lies ahead, so one profile is left.
  Profile last = ~0ULL >> 1;
  printf("%lld\n", counts_of(last)[steps[4] - 1]);
  return 0;
}
