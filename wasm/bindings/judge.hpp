// What the bindings of the judge share with those of a results file.
#pragma once

#include <emscripten/val.h>

#include "judge/score.hpp"
#include "problems/problem.hpp"

namespace seabattle::js {

// Generating a test set takes up to seconds, so the last one is kept for the calls that follow.
const judging::Task& task_of(const Problem& problem);

emscripten::val score_to_js(const judging::Score& score);

}  // namespace seabattle::js
