#include <cstring>
#include <iostream>
#include <string>
#include <utility>
using namespace std;

const int SIDE = 10;
enum State : char { CLOSED, UNKNOWN, HIT };

// Rows and columns are from 1, inside a closed border.
// A cell is closed if no ship afloat can lie on it.
State board[SIDE + 2][SIDE + 2];
int density[SIDE + 2][SIDE + 2];
// How many ships of each length are afloat.
int afloat[5];
// The hits on the wounded ship, if there is one.
int hits;

// A position weighs less for each open cell in its zone,
// as it leaves less room for the other ships.
int weight_of(int top, int left, int bottom, int right) {
  int weight = 10000;
  for (int r = top - 1; r <= bottom + 1; ++r) {
    for (int c = left - 1; c <= right + 1; ++c) {
      if (board[r][c] != CLOSED) weight = weight * 4 / 5;
    }
  }
  return weight;
}

// Counts one position of a ship, if the replies allow it.
void add_position(int top, int left, int bottom, int right) {
  if (bottom > SIDE || right > SIDE) return;
  int length = 0, covered = 0;
  for (int r = top; r <= bottom; ++r) {
    for (int c = left; c <= right; ++c) {
      if (board[r][c] == CLOSED) return;
      if (board[r][c] == HIT) ++covered;
      ++length;
    }
  }
  // A wounded ship lies on all its hits.
  if (covered < hits) return;
  int weight = weight_of(top, left, bottom, right);
  for (int r = top; r <= bottom; ++r) {
    for (int c = left; c <= right; ++c) {
      density[r][c] += weight * afloat[length];
    }
  }
}

bool touches_hit(int row, int column) {
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) {
      if (board[r][c] == HIT) return true;
    }
  }
  return false;
}

// The cell where the positions of the ships weigh the most.
pair<int, int> aim() {
  memset(density, 0, sizeof density);
  for (int r = 1; r <= SIDE; ++r) {
    for (int c = 1; c <= SIDE; ++c) {
      add_position(r, c, r, c);
      for (int reach = 1; reach < 4; ++reach) {
        add_position(r, c, r, c + reach);
        add_position(r, c, r + reach, c);
      }
    }
  }
  int most = 0;
  pair<int, int> best;
  for (int r = 1; r <= SIDE; ++r) {
    for (int c = 1; c <= SIDE; ++c) {
      if (board[r][c] != UNKNOWN) continue;
      // Farther from the hits, there may be another ship.
      if (hits > 0 && !touches_hit(r, c)) continue;
      if (density[r][c] <= most) continue;
      most = density[r][c];
      best = {r, c};
    }
  }
  return best;
}

// Closes the sunk ship's cells, and all that touch them.
void close_zone(int row, int column) {
  board[row][column] = CLOSED;
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) {
      if (board[r][c] == HIT) close_zone(r, c);
      board[r][c] = CLOSED;
    }
  }
}

void play() {
  for (int r = 1; r <= SIDE; ++r) {
    for (int c = 1; c <= SIDE; ++c) board[r][c] = UNKNOWN;
  }
  for (int n = 1; n <= 4; ++n) afloat[n] = 5 - n;
  hits = 0;
  while (true) {
    auto [row, column] = aim();
    cout << row << ' ' << column << '\n' << flush;
    string reply;
    cin >> reply;
    if (reply == "win") return;
    if (reply == "miss") {
      board[row][column] = CLOSED;
      continue;
    }
    board[row][column] = HIT;
    ++hits;
    if (reply == "sunk") {
      --afloat[hits];
      close_zone(row, column);
      hits = 0;
    }
  }
}

int main() {
  int games;
  cin >> games;
  for (int game = 0; game < games; ++game) play();
}
