#include <algorithm>
#include <fstream>

#include "brute_force.hpp"
#include "engine/engine.hpp"
#include "formats/field_text.hpp"

namespace seabattle::test {

// Each line is a board, a fleet, a rule, a number of samples and the last of them. They reach each
// way of sampling, and tests/api/engine.test.js holds the wasm to the same file.
TEST_CASE("a seed gives the samples that it gives in wasm") {
  std::ifstream file("tests/formats/samples.txt");
  int cases = 0;
  int count = 0;
  for (std::string board, fleet, touching, last;
       file >> board >> fleet >> touching >> count >> last; ++cases) {
    for (std::string* rows : {&board, &last}) std::ranges::replace(*rows, '/', '\n');
    const Position position = read_position(board, fleet, touching, false);
    const Placement ships = sample_placements(position, 2026, count).back();
    CHECK(write_rows(draw_placement(position.board, ships), '#') == last + '\n');
  }
  CHECK(cases == 20);
}

}  // namespace seabattle::test
