#include "support.hpp"

namespace seabattle::test {
namespace {

constexpr const char* kFourPlaces = "2 2\n..\n..\n";

TEST_CASE("checker: a judge forgives line ends, a byte order mark and spacing") {
  for (const char* output : {"4", "4\n", "\r\n  4 \t\r\n\r\n",
                             "\xEF\xBB\xBF"
                             "4"}) {
    CHECK(verdict_of(kBoat, kFourPlaces, output) == "OK accepted");
  }
  CHECK(verdict_of(kBoat, kFourPlaces, {'\xFF', '\xFE', '4', '\0'}) == "OK accepted");
}

TEST_CASE("checker: a judge forgives nothing else") {
  for (const char* output :
       {"+4", "04", "4.0", "4,", "\"4\"", "４", "-0", "four", "99999999999999999999"}) {
    CAPTURE(output);
    CHECK(verdict_of(kBoat, kFourPlaces, output) == "PE output-number");
  }
  CHECK(verdict_of(kBoat, kFourPlaces, {'4', '\0'}) == "PE output-number");
  CHECK(verdict_of("equation", "3-x=9", "−6") == "PE output-number");
  CHECK(verdict_of(kBoat, kFourPlaces, " \n") == "PE output-empty");
  CHECK(verdict_of(kBoat, kFourPlaces, "-9223372036854775808") == "WA wrong-answer");
  CHECK(brief(find_problem(kBoat).check(kFourPlaces, "4\n 4").reason) == "output-extra 2:2");
}

TEST_CASE("checker: a bad input is FAIL, whatever the output") {
  for (const Problem* problem : all_problems()) {
    CHECK(verdict_of(problem->info().id, "", "") == "FAIL empty");
  }
  CHECK(brief(find_problem(kBoat).check("1 2\n.", "1").reason).starts_with("row-short 2:2"));
}

TEST_CASE("validator: samples and openings are valid, and their answers accepted") {
  for (const Problem* problem : all_problems()) {
    ProblemInfo info = problem->info();
    info.samples.push_back(info.opening);
    for (const std::string& input : info.samples) {
      CAPTURE(input);
      CHECK(validity_of(info.id, input) == "valid");
      CHECK(verdict_of(info.id, input, solve(info.id, input)).starts_with("OK "));
    }
  }
}

TEST_CASE("validator: forgives only CRLF and a missing last newline") {
  CHECK(validity_of(kBoat, "1 2\r\n.*\r\n") == "valid");
  CHECK(validity_of(kBoat, "1 2\n.*") == "valid");
  CHECK(validity_of(kBoat, "1 2\r.*\r") == "format.line-end 1:4");
  CHECK(validity_of(kBoat, "1 2\n.* \n") == "format.line-end 2:3");
  CHECK(validity_of(kBoat, "1\t2\n.*\n") == "format.space 1:2");
  CHECK(validity_of(kBoat, "1  2\n.*\n") == "format 1:3");
  CHECK(validity_of(kBoat, "01 2\n.*\n") == "format 1:1");
  CHECK(validity_of(kBoat, "1 2\n.#\n") == "format 2:2");
  CHECK(validity_of(kBoat, ".*\n") == "format 1:1");
  CHECK(validity_of(kBoat,
                    "\xEF\xBB\xBF"
                    "1 2\n.*\n") == "format 1:1");
  CHECK(validity_of(kBoat, "1 2\n.*\n\n") == "format.end 3:1");
  CHECK(validity_of(kBoat, "1 2\n.*\n\x1A") == "format.end 3:1");
  CHECK(validity_of("equation", "X+5=7\n") == "format 1:1");
}

TEST_CASE("validator: each limit, from both sides") {
  const auto block = [](int rows, int columns) {
    return sized(Rows(rows, std::string(columns, '*')));
  };
  CHECK(validity_of(kBoat, block(100, 100)) == "valid");
  CHECK(validity_of(kBoat, block(101, 1)) == "past-limit 1:1");
  CHECK(validity_of(kBoat, block(1, 101)) == "past-limit 1:3");

  CHECK(validity_of("l-ships", "1\n" + block(15, 15)) == "valid");
  CHECK(validity_of("l-ships", "1\n" + block(16, 1)) == "past-limit 2:1");
  CHECK(validity_of("l-ships", "1\n" + block(1, 16)) == "past-limit 2:3");
  CHECK(validity_of("l-ships", "100\n" + lines(Rows(100, "1 1\n*"))) == "valid");
  CHECK(validity_of("l-ships", "101\n" + lines(Rows(101, "1 1\n*"))) == "past-limit 1:1");
  CHECK(validity_of("l-ships", "1\n1 1\n.\n") == "l-ships.no-ship 2:1");

  CHECK(validity_of("two-circles", "-5000 5000 1\n5000 -5000 1000\n") == "valid");
  CHECK(validity_of("two-circles", "-5001 0 1\n0 0 1\n") == "past-limit 1:1");
  CHECK(validity_of("two-circles", "0 0 0\n0 0 1\n") == "past-limit 1:5");
  CHECK(validity_of("two-circles", "0 0 1\n0 0 1001\n") == "past-limit 2:5");
}

}  // namespace
}  // namespace seabattle::test
