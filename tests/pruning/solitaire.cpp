// solitaire.py beside this file, in C++. The arguments are STEP [MAX_TRIES [backwards]].
//
// A try is one ship put on the board. Past MAX_TRIES the program exits with 1, which is a time
// limit that needs no clock. With a third argument it scans the places from the last.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <string>
#include <vector>

namespace {

constexpr int kSide = 15;
using Line = std::array<int, kSide + 2>;

struct Place {
  int top;
  int left;
  int height;
  int width;
  std::string pieces;

  [[nodiscard]] int row(int i) const { return height > 1 ? top + i : top; }
  [[nodiscard]] int column(int i) const { return height > 1 ? left : left + i; }
};

bool agrees(char clue, char piece) {
  return clue == '.' || clue == piece || (clue == '#' && piece != 'o');
}

class Search {
 public:
  Search(int step, long long max_tries, bool is_backwards) : step_(step), tries_left_(max_tries) {
    std::size_t ships = 0;
    std::cin >> rows_ >> columns_ >> ships;
    lengths_.resize(ships);
    clues_.resize(rows_);
    for (int& length : lengths_) std::cin >> length;
    for (int row = 0; row < rows_; ++row) std::cin >> row_need_[row];
    for (int column = 0; column < columns_; ++column) std::cin >> column_need_[column];
    for (std::string& row : clues_) std::cin >> row;
    pieces_.assign(rows_, std::string(columns_, 'o'));
    if (step_ >= 3) std::sort(lengths_.rbegin(), lengths_.rend());
    for (const int length : lengths_) {
      places_.push_back(places_of(length));
      if (is_backwards) std::reverse(places_.back().begin(), places_.back().end());
    }
  }

  bool extend(std::size_t ship, std::size_t start) {
    if (ship == lengths_.size()) return is_solved();
    if (step_ >= 4 && is_hopeless()) return false;
    const bool in_order =
        step_ >= 3 && ship + 1 < lengths_.size() && lengths_[ship + 1] == lengths_[ship];
    for (std::size_t i = start; i < places_[ship].size(); ++i) {
      if (!fits(places_[ship][i])) continue;
      if (--tries_left_ < 0) return false;
      put(places_[ship][i], 1);
      if (extend(ship + 1, in_order ? i + 1 : 0)) return true;
      put(places_[ship][i], -1);
    }
    return false;
  }

  void print() const {
    for (const std::string& row : pieces_) {
      for (const char piece : row) std::cout << (piece == 'o' ? '.' : '#');
      std::cout << '\n';
    }
  }

 private:
  [[nodiscard]] std::vector<Place> places_of(int length) const {
    const std::string middle(std::max(length - 2, 0), '+');
    const std::string across = length == 1 ? "@" : '<' + middle + '>';
    const std::string down = '^' + middle + 'v';
    std::vector<Place> places;
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        if (column + length <= columns_) places.push_back({row, column, 1, length, across});
        if (length > 1 && row + length <= rows_) places.push_back({row, column, length, 1, down});
      }
    }
    return places;
  }

  [[nodiscard]] bool fits(const Place& place) const {
    for (int i = 0; i < place.height * place.width; ++i) {
      const int row = place.row(i);
      const int column = place.column(i);
      if (near_[row + 1][column + 1] > 0) return false;
      if (step_ < 2) continue;
      if (row_need_[row] < place.width || column_need_[column] < place.height) return false;
      if (!agrees(clues_[row][column], place.pieces[i])) return false;
    }
    return true;
  }

  void put(const Place& place, int times) {
    for (int i = 0; i < place.height * place.width; ++i) {
      pieces_[place.row(i)][place.column(i)] = times > 0 ? place.pieces[i] : 'o';
      row_need_[place.row(i)] -= times;
      column_need_[place.column(i)] -= times;
    }
    for (int row = 0; row < place.height + 2; ++row) {
      for (int column = 0; column < place.width + 2; ++column) {
        near_[place.top + row][place.left + column] += times;
      }
    }
  }

  [[nodiscard]] bool is_hopeless() const {
    Line in_row = {};
    Line in_column = {};
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        if (near_[row + 1][column + 1] == 0 && clues_[row][column] != 'o' && row_need_[row] > 0 &&
            column_need_[column] > 0) {
          ++in_row[row];
          ++in_column[column];
        } else if (!agrees(clues_[row][column], pieces_[row][column])) {
          return true;
        }
      }
    }
    for (int line = 0; line < kSide; ++line) {
      if (in_row[line] < row_need_[line] || in_column[line] < column_need_[line]) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_solved() const {
    if (row_need_ != Line{} || column_need_ != Line{}) return false;
    for (int row = 0; row < rows_; ++row) {
      if (!std::equal(clues_[row].begin(), clues_[row].end(), pieces_[row].begin(), agrees)) {
        return false;
      }
    }
    return true;
  }

  int step_;
  long long tries_left_;
  int rows_ = 0;
  int columns_ = 0;
  std::vector<int> lengths_;
  Line row_need_ = {};
  Line column_need_ = {};
  std::vector<std::string> clues_;
  std::vector<std::string> pieces_;
  // The number of ships on or around each cell, with a border of one cell.
  std::array<Line, kSide + 2> near_ = {};
  // For each ship.
  std::vector<std::vector<Place>> places_;
};

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  Search search(std::stoi(words.at(0)),
                words.size() > 1 ? std::stoll(words[1]) : std::numeric_limits<long long>::max(),
                words.size() > 2);
  if (!search.extend(0, 0)) return EXIT_FAILURE;
  search.print();
}
