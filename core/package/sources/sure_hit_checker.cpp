// The checker of sure-hit: the shots must leave no room for all the ships, and be the fewest.

#include <string>
#include <vector>

#include "package/sources/checker.hpp"

// How many ships fit on the cells that are '0'. They may touch.
int count_room(const std::string& row, int ship_length) {
  int room = 0;
  int run = 0;
  for (const char cell : row) {
    run = cell == '0' ? run + 1 : 0;
    if (run > 0 && run % ship_length == 0) ++room;
  }
  return room;
}

void check(Tokens& input, Tokens& output, Tokens& /*answer*/) {
  const int max_length = 2000000;
  const int length = input.integer_between(1, max_length);
  const int ships = input.integer_between(1, length);
  const int ship_length = input.integer_between(1, length);
  input.integer_between(0, length);
  std::string row = input.row(length, "01");
  input.finish();
  // One shot takes away the room for one ship at most.
  const int fewest = count_room(row, ship_length) - ships + 1;
  if (fewest < 1) input.fail("The ships do not fit.");

  const long long count = output.integer();
  if (count < 0) wrong_answer("The number of shots cannot be " + std::to_string(count) + '.');
  std::vector<long long> shots;
  while (static_cast<long long>(shots.size()) < count) shots.push_back(output.integer());
  output.finish();
  for (const long long cell : shots) {
    if (cell < 1 || cell > length) wrong_answer("There is no cell " + std::to_string(cell) + '.');
    row[static_cast<std::size_t>(cell - 1)] = '1';
  }
  if (count_room(row, ship_length) >= ships) {
    wrong_answer("All these shots can miss: there is still room for the ships.");
  }
  if (count > fewest) {
    wrong_answer("These " + std::to_string(count) + " shots do hit, but " + std::to_string(fewest) +
                 " would be enough.");
  }
}

int main(int argc, char** argv) { return run_checker(check, argc, argv); }
