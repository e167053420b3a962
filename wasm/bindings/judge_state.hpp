// The judge's state as a plain JavaScript value and back. The page does not look inside it.
#pragma once

#include <emscripten/val.h>

#include <string>

#include "judge/judging.hpp"

namespace seabattle::js {

struct JudgeState {
  std::string problem;
  judging::State judging;
};

emscripten::val save_state(JudgeState state);
JudgeState load_state(const emscripten::val& object);

}  // namespace seabattle::js
