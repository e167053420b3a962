// What an interactive program and its judge said to each other, rebuilt from the output alone.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "judge/interactor.hpp"

namespace seabattle {

struct DialogueLine {
  bool is_judge = false;
  // Without its line end. The program's may hold any bytes.
  std::string text;
};

// The first `max_lines` lines, in the order in which they were said, up to the program's first
// fault. `interactor` has not been fed yet.
std::vector<DialogueLine> replay_dialogue(Interactor& interactor, std::string_view output,
                                          std::size_t max_lines);

}  // namespace seabattle
