#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Place {
  int top, left, height, width;
  int length() const { return height * width; }
  int row(int i) const { return top + i / width; }
  int column(int i) const { return left + i % width; }
};

int n, m, k;
vector<int> lengths;
// The ship cells that each line still lacks.
vector<int> row_need, column_need;
vector<string> clues, field;

bool allowed(Place p, string ends) {
  if (p.top + p.height > n || p.left + p.width > m) return false;
  string pieces = p.length() == 1 ? "@" : ends[0] + string(p.length() - 2, '+') + ends[1];
  for (int i = 0; i < p.length(); ++i) {
    char clue = clues[p.row(i)][p.column(i)];
    if (clue != '.' && clue != '#' && clue != pieces[i]) return false;
  }
  return true;
}

bool fits(Place p) {
  for (int i = 0; i < p.length(); ++i) {
    if (row_need[p.row(i)] < p.width || column_need[p.column(i)] < p.height) return false;
  }
  return true;
}

bool touch(Place a, Place b) {
  bool rows_meet = a.top <= b.top + b.height && b.top <= a.top + a.height;
  return rows_meet && a.left <= b.left + b.width && b.left <= a.left + a.width;
}

void draw(Place p, char symbol, int change) {
  for (int i = 0; i < p.length(); ++i) {
    field[p.row(i)][p.column(i)] = symbol;
    row_need[p.row(i)] += change;
    column_need[p.column(i)] += change;
  }
}

// Look ahead: only the cells of these places can still become ship cells.
bool hopeless(const vector<Place>& places) {
  vector<vector<int>> open(n, vector<int>(m));
  for (Place p : places) {
    for (int i = 0; i < p.length(); ++i) open[p.row(i)][p.column(i)] = 1;
  }
  vector<int> in_row(n), in_column(m);
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < m; ++c) {
      bool shown = clues[r][c] != '.' && clues[r][c] != 'o';
      if (shown && field[r][c] == '.' && !open[r][c]) return true;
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
    if (p.length() <= longest && fits(p)) places.push_back(p);
  }
  if (hopeless(places)) return false;
  if (ship == k) return true;
  for (size_t i = 0; i < places.size() && places[i].length() == longest; ++i) {
    draw(places[i], '#', -1);
    // Only the later places go on, so equal ships are tried in one order.
    vector<Place> later;
    for (size_t j = i + 1; j < places.size(); ++j) {
      if (!touch(places[i], places[j])) later.push_back(places[j]);
    }
    if (search(ship + 1, later)) return true;
    draw(places[i], '.', +1);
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
    if (count(lengths.begin(), lengths.end(), length) == 0) continue;
    for (int r = 0; r < n; ++r) {
      for (int c = 0; c < m; ++c) {
        Place across = {r, c, 1, length}, down = {r, c, length, 1};
        if (allowed(across, "<>")) places.push_back(across);
        if (length > 1 && allowed(down, "^v")) places.push_back(down);
      }
    }
  }

  search(0, places);
  for (const string& row : field) cout << row << '\n';
}
