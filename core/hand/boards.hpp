// Chooses the boards that a student solves by hand, before writing a program.
#pragma once

#include <string>
#include <vector>

#include "hand/form.hpp"

namespace seabattle::hand {

struct Task {
  // A legal input with one field.
  std::string input;
  // How many words its answer has.
  int words = 0;
};

struct Tasks {
  Form form;
  // ProblemInfo::hand_boards() of them, the smallest first.
  std::vector<Task> boards;
};

// Takes the smallest tricky cases whose answers differ. Other edge cases stand in only for those
// that are too large for a phone or too plain to be worth solving. The same on every machine.
Tasks choose_boards(const Problem& problem);

}  // namespace seabattle::hand
