#include <array>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

using Mask = unsigned long long;
// A profile has a count for each set of ships used.
using Counts = array<long long, 120>;

// Each set of ships used has a number. One more ship
// of kind + 1 cells adds step[kind] to it.
int step[5] = {1}, sets;
bool can_add[4][120];

struct Move {
  int kind;
  Mask ship, zone;
};

// The ships that can start in a cell, as masks. Bit i is
// the cell i steps ahead. The zone adds the neighbours.
vector<Move> all_moves(int width) {
  vector<Move> moves;
  for (int kind = 0; kind < 4; ++kind) {
    for (int stride : {1, width}) {
      if (kind == 0 && stride > 1) continue;
      Mask ship = 0;
      for (int i = 0; i <= kind; ++i) {
        ship |= 1ULL << i * stride;
      }
      Mask tall = ship | ship << width;
      Mask zone = tall | tall << 1 | tall >> 1;
      moves.push_back({kind, ship, zone});
    }
  }
  return moves;
}

void read_fleet() {
  for (int kind = 0; kind < 4; ++kind) {
    int ships;
    cin >> ships;
    step[kind + 1] = step[kind] * (ships + 1);
    for (int i = 0; i < 120; ++i) {
      can_add[kind][i] = i / step[kind] % (ships + 1) < ships;
    }
  }
  sets = step[4];
}

void add(Counts& to, const Counts& ways) {
  for (int i = 0; i < sets; ++i) to[i] += ways[i];
}

// Moves each count to the set with one more such ship.
void add_with_ship(Counts& to, const Counts& ways, int kind) {
  for (int i = 0; i < sets; ++i) {
    if (can_add[kind][i]) to[i + step[kind]] += ways[i];
  }
}

int main() {
  int rows, columns;
  cin >> rows >> columns;
  // Write the rows in one line, with water after each.
  // The cell below is then `width` cells ahead.
  int width = columns + 1;
  string line, text;
  for (int row = 0; row < rows; ++row) {
    cin >> text;
    line += text + 'o';
  }
  line += string(64, 'o');
  read_fleet();
  vector<Move> moves = all_moves(width);

  unordered_map<Mask, Counts> counts{{0, {1}}};
  for (int cell = 0; cell < rows * width; ++cell) {
    Mask water = 0;
    for (int i = 0; i < 64; ++i) {
      if (line[cell + i] == 'o') water |= 1ULL << i;
    }
    unordered_map<Mask, Counts> following;
    for (const auto& [taken, ways] : counts) {
      Mask profile = taken | water;
      // Either start no ship in this cell, or one that fits.
      add(following[profile >> 1], ways);
      for (auto [kind, ship, zone] : moves) {
        if (profile & ship) continue;
        Mask after = (profile | zone) >> 1;
        add_with_ship(following[after], ways, kind);
      }
    }
    counts.swap(following);
  }

  // The last set is the whole fleet.
  long long total = 0;
  for (const auto& [profile, ways] : counts) {
    total += ways[sets - 1];
  }
  cout << total << '\n';
}
