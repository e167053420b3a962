#include <stdio.h>
#include <stdlib.h>

#define SIDE 15
#define SHIPS 25

typedef struct {
  int top, left, height, width;
} Place;

int n, m, k, lengths[SHIPS + 1];
// The ship cells that each line still lacks.
int row_need[SIDE], column_need[SIDE];
char clues[SIDE][SIDE + 1], field[SIDE][SIDE + 1];
// A list of places for each depth of the search.
Place lists[SHIPS + 1][2 * SIDE * SIDE * SIDE];

int length_of(Place p) { return p.height * p.width; }
int row_of(Place p, int i) { return p.top + i / p.width; }
int column_of(Place p, int i) { return p.left + i % p.width; }

int allowed(Place p, const char* ends) {
  if (p.top + p.height > n) return 0;
  if (p.left + p.width > m) return 0;
  int last = length_of(p) - 1;
  for (int i = 0; i <= last; ++i) {
    char piece = i == 0 ? ends[0] : i == last ? ends[1] : '+';
    if (last == 0) piece = '@';
    char clue = clues[row_of(p, i)][column_of(p, i)];
    if (clue != '.' && clue != '#' && clue != piece) return 0;
  }
  return 1;
}

int fits(Place p) {
  for (int i = 0; i < length_of(p); ++i) {
    if (row_need[row_of(p, i)] < p.width) return 0;
    if (column_need[column_of(p, i)] < p.height) return 0;
  }
  return 1;
}

int touch(Place a, Place b) {
  return a.top <= b.top + b.height &&
         b.top <= a.top + a.height &&
         a.left <= b.left + b.width &&
         b.left <= a.left + a.width;
}

void draw(Place p, char symbol, int change) {
  for (int i = 0; i < length_of(p); ++i) {
    field[row_of(p, i)][column_of(p, i)] = symbol;
    row_need[row_of(p, i)] += change;
    column_need[column_of(p, i)] += change;
  }
}

// Look ahead: only the cells of these places
// can still become ship cells.
int hopeless(const Place* places, int count) {
  int open[SIDE][SIDE] = {{0}};
  for (int j = 0; j < count; ++j) {
    Place p = places[j];
    for (int i = 0; i < length_of(p); ++i) {
      open[row_of(p, i)][column_of(p, i)] = 1;
    }
  }
  int in_row[SIDE] = {0}, in_column[SIDE] = {0};
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < m; ++c) {
      int shown = clues[r][c] != '.' && clues[r][c] != 'o';
      if (shown && field[r][c] == '.' && !open[r][c]) return 1;
      in_row[r] += open[r][c];
      in_column[c] += open[r][c];
    }
  }
  for (int r = 0; r < n; ++r) {
    if (in_row[r] < row_need[r]) return 1;
  }
  for (int c = 0; c < m; ++c) {
    if (in_column[c] < column_need[c]) return 1;
  }
  return 0;
}

int search(int ship, int given) {
  Place* places = lists[ship];
  int longest = lengths[ship], count = 0;
  for (int i = 0; i < given; ++i) {
    Place p = places[i];
    if (length_of(p) <= longest && fits(p)) places[count++] = p;
  }
  if (hopeless(places, count)) return 0;
  if (ship == k) return 1;
  Place* next = lists[ship + 1];
  for (int i = 0; i < count; ++i) {
    Place place = places[i];
    if (length_of(place) < longest) break;
    draw(place, '#', -1);
    // Only the later places go on, so equal ships
    // are tried in one order.
    int later = 0;
    for (int j = i + 1; j < count; ++j) {
      if (!touch(place, places[j])) next[later++] = places[j];
    }
    if (search(ship + 1, later)) return 1;
    draw(place, '.', +1);
  }
  return 0;  // No place is left for this ship.
}

int longer_first(const void* a, const void* b) {
  return *(const int*)b - *(const int*)a;
}

int main(void) {
  scanf("%d %d %d", &n, &m, &k);
  for (int i = 0; i < k; ++i) scanf("%d", &lengths[i]);
  for (int r = 0; r < n; ++r) scanf("%d", &row_need[r]);
  for (int c = 0; c < m; ++c) scanf("%d", &column_need[c]);
  for (int r = 0; r < n; ++r) {
    scanf("%s", clues[r]);
    for (int c = 0; c < m; ++c) field[r][c] = '.';
  }
  qsort(lengths, k, sizeof(int), longer_first);

  // Every place that the clues allow, longest first.
  int count = 0;
  for (int i = 0; i < k; ++i) {
    if (i > 0 && lengths[i] == lengths[i - 1]) continue;
    for (int r = 0; r < n; ++r) {
      for (int c = 0; c < m; ++c) {
        Place across = {r, c, 1, lengths[i]};
        if (allowed(across, "<>")) lists[0][count++] = across;
        if (lengths[i] == 1) continue;
        Place down = {r, c, lengths[i], 1};
        if (allowed(down, "^v")) lists[0][count++] = down;
      }
    }
  }

  search(0, count);
  for (int r = 0; r < n; ++r) printf("%s\n", field[r]);
  return 0;
}
