#include <array>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

// A bit for each cell ahead that no ship may take.
using Profile = unsigned long long;
// A count for each choice of ships used: 5·4·3·2 at most.
using Counts = array<long long, 120>;

struct Move {
  Profile ship = 0, zone = 0;
  // The choices that still lack such a ship, and how far
  // one more moves them.
  vector<int> from;
  int step = 0;
};

Move move_for(int length, int stride, int width) {
  Move move;
  for (int i = 0; i < length; ++i) {
    move.ship |= 1ULL << i * stride;
  }
  Profile tall = move.ship | move.ship << width;
  move.zone = tall | tall << 1 | tall >> 1;
  return move;
}

int main() {
  int rows, columns;
  cin >> rows >> columns;
  // A column of water keeps one row apart from the next.
  int width = columns + 1;
  string cells, line;
  for (int row = 0; row < rows; ++row) {
    cin >> line;
    cells += line + 'o';
  }
  cells += string(64, 'o');
  array<int, 5> fleet{}, steps{1};
  for (int kind = 0; kind < 4; ++kind) {
    cin >> fleet[kind];
    steps[kind + 1] = steps[kind] * (fleet[kind] + 1);
  }

  vector<Move> moves;
  for (int kind = 0; kind < 4; ++kind) {
    for (int stride : {1, width}) {
      if (kind == 0 && stride > 1) continue;
      Move move = move_for(kind + 1, stride, width);
      move.step = steps[kind];
      for (int used = 0; used < steps[4]; ++used) {
        int ships = used / move.step % (fleet[kind] + 1);
        if (ships < fleet[kind]) move.from.push_back(used);
      }
      moves.push_back(move);
    }
  }

  unordered_map<Profile, Counts> counts{{0, {1}}};
  for (int cell = 0; cell < rows * width; ++cell) {
    Profile water = 0;
    for (int i = 0; i < 64; ++i) {
      if (cells[cell + i] == 'o') water |= 1ULL << i;
    }
    unordered_map<Profile, Counts> following;
    for (const auto& [taken, ways] : counts) {
      Profile profile = taken | water;
      Counts& same = following[profile >> 1];
      for (int i = 0; i < steps[4]; ++i) same[i] += ways[i];
      for (const auto& [ship, zone, from, step] : moves) {
        if (profile & ship) continue;
        Counts* more = nullptr;
        for (int used : from) {
          if (ways[used] == 0) continue;
          if (!more) more = &following[(profile | zone) >> 1];
          (*more)[used + step] += ways[used];
        }
      }
    }
    counts.swap(following);
  }

  long long total = 0;
  for (const auto& [profile, ways] : counts) {
    total += ways[steps[4] - 1];
  }
  cout << total << '\n';
}
