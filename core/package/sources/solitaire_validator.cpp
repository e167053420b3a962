// The input validator of solitaire. It also searches for the solution that an input promises.

#include <algorithm>
#include <array>
#include <bitset>
#include <functional>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

#include "package/sources/validator.hpp"

constexpr int kSide = 10;
// A bit for each cell, in reading order.
using Cells = std::bitset<kSide * kSide>;

struct Place {
  int top;
  int left;
  int height;
  int width;
  Cells cells;
  // The cells and their neighbours.
  Cells around;
};

// Backtracking as in the model solution.
class PuzzleSearch {
 public:
  explicit PuzzleSearch(const std::string& input) {
    std::istringstream text(input);
    std::size_t ships = 0;
    text >> rows_ >> columns_ >> ships;
    lengths_.resize(ships);
    clues_.resize(rows_);
    for (int& length : lengths_) text >> length;
    for (int row = 0; row < rows_; ++row) text >> need_[row];
    for (int column = 0; column < columns_; ++column) text >> need_[kSide + column];
    for (std::string& row : clues_) text >> row;
    std::sort(lengths_.begin(), lengths_.end(), std::greater<int>());
  }

  bool has_solution() {
    const int cells = std::accumulate(lengths_.begin(), lengths_.end(), 0);
    if (std::accumulate(need_.begin(), need_.end(), 0) != 2 * cells) return false;
    Cells shown;
    for (int cell = 0; cell < kSide * kSide; ++cell) {
      const int row = cell / kSide;
      const int column = cell % kSide;
      if (row >= rows_ || column >= columns_) continue;
      lines_[row][cell] = lines_[kSide + column][cell] = true;
      shown[cell] = clues_[row][column] != '.' && clues_[row][column] != 'o';
    }
    return extend(0, allowed_places(), shown);
  }

 private:
  using Places = std::vector<Place>;

  // Longest first.
  Places allowed_places() const {
    Places places;
    for (int length = kSide; length > 0; --length) {
      if (std::count(lengths_.begin(), lengths_.end(), length) == 0) continue;
      const std::string middle(std::max(length - 2, 0), '+');
      for (int cell = 0; cell < kSide * kSide; ++cell) {
        add_place(places, {cell / kSide, cell % kSide, 1, length, {}, {}},
                  length == 1 ? "@" : '<' + middle + '>');
        if (length == 1) continue;
        add_place(places, {cell / kSide, cell % kSide, length, 1, {}, {}}, '^' + middle + 'v');
      }
    }
    return places;
  }

  void add_place(Places& places, Place place, const std::string& pieces) const {
    const int bottom = place.top + place.height;
    const int right = place.left + place.width;
    if (bottom > rows_ || right > columns_) return;
    for (int row = std::max(place.top - 1, 0); row <= bottom && row < rows_; ++row) {
      for (int column = std::max(place.left - 1, 0); column <= right && column < columns_;
           ++column) {
        place.around[row * kSide + column] = true;
        if (row < place.top || row == bottom || column < place.left || column == right) continue;
        const char clue = clues_[row][column];
        if (clue != '.' && clue != '#' && clue != pieces[place.cells.count()]) return;
        place.cells[row * kSide + column] = true;
      }
    }
    places.push_back(place);
  }

  bool fits(const Place& place) const {
    for (int i = 0; i < place.height; ++i) {
      if (need_[place.top + i] < place.width) return false;
    }
    for (int i = 0; i < place.width; ++i) {
      if (need_[kSide + place.left + i] < place.height) return false;
    }
    return true;
  }

  void add_to_needs(const Place& place, int times) {
    for (int i = 0; i < place.height; ++i) need_[place.top + i] += times * place.width;
    for (int i = 0; i < place.width; ++i) need_[kSide + place.left + i] += times * place.height;
  }

  bool can_complete(const Places& places, const Cells& uncovered) const {
    Cells open;
    for (const Place& place : places) open |= place.cells;
    for (int line = 0; line < 2 * kSide; ++line) {
      if (static_cast<int>((open & lines_[line]).count()) < need_[line]) return false;
    }
    return (uncovered & ~open).none();
  }

  bool extend(std::size_t ship, const Places& places, const Cells& uncovered) {
    if (ship == lengths_.size()) return uncovered.none();
    if (!can_complete(places, uncovered)) return false;
    for (auto place = places.begin(); place != places.end(); ++place) {
      if (place->height * place->width != lengths_[ship] || !fits(*place)) continue;
      add_to_needs(*place, -1);
      Places later;
      for (auto other = place + 1; other != places.end(); ++other) {
        if ((other->cells & place->around).none() && fits(*other)) later.push_back(*other);
      }
      if (extend(ship + 1, later, uncovered & ~place->cells)) return true;
      add_to_needs(*place, 1);
    }
    return false;
  }

  int rows_ = 0;
  int columns_ = 0;
  std::vector<int> lengths_;
  std::vector<std::string> clues_;
  // For each row and then each column, its cells, and the ship cells that it still lacks.
  std::array<Cells, 2 * kSide> lines_ = {};
  std::array<int, 2 * kSide> need_ = {};
};

void require_solution(const std::string& input) {
  if (!PuzzleSearch(input).has_solution()) throw InvalidInput(1, "The puzzle has no solution.");
}

int main() { return run_validator(require_solution); }
