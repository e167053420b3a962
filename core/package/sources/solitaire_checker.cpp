// The checker of solitaire: the output must be a placement of the fleet that agrees with the sums
// and the clues.

#include <algorithm>
#include <string>
#include <vector>

#include "package/sources/checker.hpp"

using Numbers = std::vector<int>;
using Rows = std::vector<std::string>;

constexpr int kLargestNumber = 1000;

Numbers read_numbers(Tokens& input, int count) {
  Numbers numbers;
  for (; count > 0; --count) numbers.push_back(input.integer_between(0, kLargestNumber));
  return numbers;
}

Rows read_rows(Tokens& text, int rows, int columns, const std::string& cells) {
  Rows field;
  for (; rows > 0; --rows) field.push_back(text.row(static_cast<std::size_t>(columns), cells));
  return field;
}

bool is_ship(const Rows& field, int row, int column) {
  return row >= 0 && row < static_cast<int>(field.size()) && column >= 0 &&
         column < static_cast<int>(field[0].size()) && field[row][column] == '#';
}

// The clue that shows this cell exactly.
char piece_at(const Rows& field, int row, int column) {
  if (!is_ship(field, row, column)) return 'o';
  const bool up = is_ship(field, row - 1, column);
  const bool down = is_ship(field, row + 1, column);
  const bool left = is_ship(field, row, column - 1);
  const bool right = is_ship(field, row, column + 1);
  if ((up && down) || (left && right)) return '+';
  if (up || down) return up ? 'v' : '^';
  if (left || right) return left ? '>' : '<';
  return '@';
}

// The length of the ship that starts at this cell, or 0 if none does.
int length_from(const Rows& field, int row, int column) {
  const char piece = piece_at(field, row, column);
  if (piece != '<' && piece != '^') return piece == '@' ? 1 : 0;
  int length = 0;
  for (; is_ship(field, row, column); ++(piece == '^' ? row : column)) ++length;
  return length;
}

void check_cell(const Rows& field, int row, int column, char clue) {
  const std::string cell =
      "row " + std::to_string(row + 1) + ", column " + std::to_string(column + 1);
  const char piece = piece_at(field, row, column);
  if (piece != 'o' &&
      (is_ship(field, row + 1, column - 1) || is_ship(field, row + 1, column + 1))) {
    wrong_answer("The ship in " + cell + " is bent or touches another.");
  }
  if (clue != '.' && clue != piece && (clue != '#' || piece == 'o')) {
    wrong_answer("The cell in " + cell + " does not match its clue.");
  }
}

void check_sums(const std::string& line, const Numbers& wanted, const Numbers& found) {
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (found[i] == wanted[i]) continue;
    wrong_answer("The sum of " + line + ' ' + std::to_string(i + 1) + " should be " +
                 std::to_string(wanted[i]) + ", not " + std::to_string(found[i]) + '.');
  }
}

void check(Tokens& input, Tokens& output, Tokens& /*answer*/) {
  const int rows = input.integer_between(1, kLargestNumber);
  const int columns = input.integer_between(1, kLargestNumber);
  const Numbers fleet = read_numbers(input, input.integer_between(0, kLargestNumber));
  const Numbers row_sums = read_numbers(input, rows);
  const Numbers column_sums = read_numbers(input, columns);
  const Rows clues = read_rows(input, rows, columns, ".o#@<>^v+");
  input.finish();
  const Rows field = read_rows(output, rows, columns, ".#");
  output.finish();

  Numbers in_row(row_sums.size());
  Numbers in_column(column_sums.size());
  Numbers lengths;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      check_cell(field, row, column, clues[row][column]);
      if (!is_ship(field, row, column)) continue;
      ++in_row[row];
      ++in_column[column];
      const int length = length_from(field, row, column);
      if (length > 0) lengths.push_back(length);
    }
  }
  check_sums("row", row_sums, in_row);
  check_sums("column", column_sums, in_column);
  if (lengths.size() != fleet.size() ||
      !std::is_permutation(lengths.begin(), lengths.end(), fleet.begin())) {
    wrong_answer("The lengths of the ships are not those of the fleet.");
  }
}

int main(int argc, char** argv) { return run_checker(check, argc, argv); }
