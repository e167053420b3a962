// Placements straight from their definition, sharing no logic with the engine.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "formats/position_text.hpp"
#include "support.hpp"

namespace seabattle::test {

inline constexpr const char* kRussian = "4 3 3 2 2 2 1 1 1 1";

// Ships as sets, so that equal placements compare equal.
using ShipSet = std::set<std::vector<Cell>>;

struct Game {
  Rows board;
  // Each ship as a drawing, such as "###/.#.".
  std::vector<std::string> ships;
  std::string touching;
  bool only_remaining = false;

  [[nodiscard]] Position position() const;
  [[nodiscard]] std::string describe() const;
};

std::set<ShipSet> all_placements(const Game& game);
// Small, with shapes, and with marks that often come from a real placement.
Game random_game(Random& random);

Position empty_position(int rows, int columns, const std::string& fleet, std::string_view touching);

// The code of the error that `work` throws, and its place, or "no error".
template <class Work>
std::string error_from(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return brief(error.remark());
  }
  return "no error";
}

}  // namespace seabattle::test
