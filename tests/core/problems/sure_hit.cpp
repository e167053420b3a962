#include <algorithm>
#include <bit>

#include "naive.hpp"

namespace seabattle::test::sure_hit {
namespace {

constexpr std::string_view kId = "sure-hit";

TEST_CASE("sure-hit: the checker accepts every smallest set of shots and no other") {
  constexpr int kLongest = 9;
  int rows = 0;
  for (const std::string& input : small_inputs(kId)) {
    Words words(input);
    const int cells = words.number();
    if (cells > kLongest) continue;
    ++rows;
    CAPTURE(input);
    const int ships = words.number();
    const int length = words.number();
    const std::string row = words.rows(2).back();

    std::vector<bool> is_sure;
    int fewest = cells;
    for (unsigned salvo = 0; salvo < 1U << cells; ++salvo) {
      std::string after = row;
      for (int cell = 0; cell < cells; ++cell) {
        if ((salvo >> cell & 1U) != 0) after[cell] = '1';
      }
      is_sure.push_back(!can_hide(after, ships, length, 0));
      if (is_sure.back()) fewest = std::min(fewest, std::popcount(salvo));
    }
    for (unsigned salvo = 0; salvo < is_sure.size(); ++salvo) {
      std::string output = std::to_string(std::popcount(salvo));
      for (int cell = cells; cell > 0; --cell) {
        if ((salvo >> (cell - 1) & 1U) != 0) output += ' ' + std::to_string(cell);
      }
      const char* if_sure = std::popcount(salvo) == fewest ? "OK accepted" : "WA sure-hit.too-many";
      REQUIRE(verdict_of(kId, input, output) == (is_sure[salvo] ? if_sure : "WA sure-hit.dodged"));
    }
    REQUIRE(verdict_of(kId, input, solve(kId, input)) == "OK accepted");
  }
  CHECK(rows > 50);
}

TEST_CASE("sure-hit: odd outputs and impossible inputs") {
  const std::string sample = "5 1 2 1\n00100\n";
  CHECK(verdict_of(kId, sample, "2\n4 2\n") == "OK accepted");
  CHECK(verdict_of(kId, sample, "2\n2 2\n") == "WA sure-hit.dodged");
  CHECK(verdict_of(kId, sample, "2\n2 6\n") == "WA sure-hit.outside");
  CHECK(verdict_of(kId, sample, "-1") == "WA sure-hit.negative");
  CHECK(verdict_of(kId, sample, "1000000000000 2 4") == "PE output-short");
  CHECK(solve(kId, "5 1 2 1 0 0 1 0 0") == solve(kId, sample));
  CHECK(error_of(kId, "5 1 2 2\n00100\n") == "sure-hit.miss-count 1:7");
  CHECK(error_of(kId, "5 1 2\n00100\n") == "row-short.values 1:6");
  CHECK(error_of(kId, "5 3 2 1\n00100\n") == "no-room 1:1");
  CHECK(error_of(kId, "5 1 2 1\n0010\n") == "row-short 2:5");
  CHECK(error_of(kId, "5 1 2 1\n00120\n") == "stray-character 2:4");
}

}  // namespace
}  // namespace seabattle::test::sure_hit
