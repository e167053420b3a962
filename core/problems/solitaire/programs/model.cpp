#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Place {
  int top, left, height, width;
};

int n, m, k;
vector<int> lengths;
// The ship cells that each line still lacks.
vector<int> row_need, column_need;
vector<string> clues, field;

int length_of(Place p) { return p.height * p.width; }
int row_of(Place p, int i) { return p.top + i / p.width; }
int column_of(Place p, int i) { return p.left + i % p.width; }

bool allowed(Place p, string ends) {
  if (p.top + p.height > n) return false;
  if (p.left + p.width > m) return false;
  string pieces(length_of(p), '+');
  pieces.front() = ends[0];
  pieces.back() = ends[1];
  if (length_of(p) == 1) pieces = "@";
  for (int i = 0; i < length_of(p); ++i) {
    char clue = clues[row_of(p, i)][column_of(p, i)];
    if (clue == '.' || clue == '#') continue;
    if (clue != pieces[i]) return false;
  }
  return true;
}

bool fits(Place p) {
  for (int i = 0; i < length_of(p); ++i) {
    if (row_need[row_of(p, i)] < p.width) return false;
    if (column_need[column_of(p, i)] < p.height) return false;
  }
  return true;
}

bool touch(Place a, Place b) {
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
bool hopeless(const vector<Place>& places) {
  vector<vector<int>> open(n, vector<int>(m));
  for (Place p : places) {
    for (int i = 0; i < length_of(p); ++i) {
      open[row_of(p, i)][column_of(p, i)] = 1;
    }
  }
  vector<int> in_row(n), in_column(m);
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < m; ++c) {
      bool shown = clues[r][c] != '.' && clues[r][c] != 'o';
      bool covered = field[r][c] == '#';
      if (shown && !covered && !open[r][c]) return true;
      in_row[r] += open[r][c];
      in_column[c] += open[r][c];
    }
  }
  for (int r = 0; r < n; ++r) {
    if (in_row[r] < row_need[r]) return true;
  }
  for (int c = 0; c < m; ++c) {
    if (in_column[c] < column_need[c]) return true;
  }
  return false;
}

bool search(int ship, const vector<Place>& given) {
  int longest = ship < k ? lengths[ship] : 0;
  vector<Place> places;
  for (Place p : given) {
    if (length_of(p) <= longest && fits(p)) places.push_back(p);
  }
  if (hopeless(places)) return false;
  if (ship == k) return true;
  for (size_t i = 0; i < places.size(); ++i) {
    Place place = places[i];
    if (length_of(place) < longest) break;
    draw(place, '#', -1);
    // Only the later places go on, so equal ships
    // are tried in one order.
    vector<Place> later;
    for (size_t j = i + 1; j < places.size(); ++j) {
      if (!touch(place, places[j])) later.push_back(places[j]);
    }
    if (search(ship + 1, later)) return true;
    draw(place, '.', +1);
  }
  return false;  // No place is left for this ship.
}

int main() {
  cin >> n >> m >> k;
  lengths.resize(k);
  row_need.resize(n);
  column_need.resize(m);
  clues.resize(n);
  for (int& length : lengths) cin >> length;
  for (int& sum : row_need) cin >> sum;
  for (int& sum : column_need) cin >> sum;
  for (string& row : clues) cin >> row;
  sort(lengths.rbegin(), lengths.rend());
  field.assign(n, string(m, '.'));

  // Every place that the clues allow, longest first.
  vector<Place> places;
  for (int length = lengths[0]; length > 0; --length) {
    auto ships = count(lengths.begin(), lengths.end(), length);
    if (ships == 0) continue;
    for (int r = 0; r < n; ++r) {
      for (int c = 0; c < m; ++c) {
        Place across = {r, c, 1, length};
        if (allowed(across, "<>")) places.push_back(across);
        if (length == 1) continue;
        Place down = {r, c, length, 1};
        if (allowed(down, "^v")) places.push_back(down);
      }
    }
  }

  search(0, places);
  for (const string& row : field) cout << row << '\n';
}
