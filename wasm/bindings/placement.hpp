#pragma once

#include <emscripten/val.h>

#include <string>

#include "grid/position.hpp"

namespace seabattle::js {

// `{ board, ships }`. The kShip cells of `board` are drawn too.
std::string placement_to_json(const Field& board, const Placement& placement);
emscripten::val placement_to_js(const Field& board, const Placement& placement);

}  // namespace seabattle::js
