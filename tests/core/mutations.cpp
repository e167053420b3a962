#include "support.hpp"
#include "text/decode.hpp"

namespace seabattle::test {
namespace {

std::string mutated(std::string text, Random& random) {
  static const std::vector<std::string> pieces{
      ".",    "*",   "#",   "x",      "-",        "=",
      "0",    "1",   "7",   "100",    "4000",     "99999999999999999999",
      " ",    "\t",  "\n",  "\r",     ",",        "\"",
      "…",    "ж",   "😀",  "\u200B", "\xFF\xFE", "\xE2\x80",
      "\x1A", "```", "~~~", "Input",  "Sample ",  "YES",
      "NO",   {'\0'}};
  for (int changes = random.between(1, 3); changes > 0; --changes) {
    const auto at = static_cast<std::size_t>(random.below(static_cast<int>(text.size()) + 1));
    const auto length = static_cast<std::size_t>(random.between(1, 12));
    switch (random.below(6)) {
      case 0: text.insert(at, random.pick(pieces)); break;
      case 1: text.replace(at, 1, random.pick(pieces)); break;
      case 2: text.replace(at, 1, 1, static_cast<char>(random.below(256))); break;
      case 3: text.erase(at, length); break;
      case 4: text.insert(at, text.substr(at, length)); break;
      default: text = random.pick(pieces) + text.substr(0, at);
    }
  }
  return text;
}

// A clean error has a place, and a sentence in valid UTF-8.
void require_clean(const Remark& remark) {
  REQUIRE(remark.place.has_value());
  REQUIRE(decode(remark.english()) == remark.english());
}

// Returns whether the input was solved.
bool exercise(const Problem& problem, const std::string& input) {
  Solution solution;
  try {
    solution = problem.solve(input, 0);
  } catch (const InputError& error) {
    require_clean(error.remark());
    REQUIRE(problem.check(input, "").verdict == Verdict::kFail);
    return false;
  }
  for (const Remark& note : solution.notes) require_clean(note);
  REQUIRE(problem.check(input, solution.output).verdict == Verdict::kOk);

  REQUIRE(problem.solve(problem.parse(input)->text(), 0).output == solution.output);
  if (validity_of(problem.info().id, input) == "valid") REQUIRE(solution.notes.empty());
  return true;
}

TEST_CASE("mutations: an input gives an answer or a clean error") {
  constexpr int kRounds = 3000;
  for (const Problem* problem : solvable_problems()) {
    const ProblemInfo info = problem->info();
    Random random(4);
    int solved = 0;
    for (int round = 0; round < kRounds; ++round) {
      const std::string input = mutated(random.pick(info.samples), random);
      CAPTURE(input);
      solved += exercise(*problem, input) ? 1 : 0;
    }
    CHECK(solved > 0);
    CHECK(solved < kRounds);
  }
}

TEST_CASE("mutations: an output gives a verdict that never blames the input") {
  for (const Problem* problem : solvable_problems()) {
    const std::string input = problem->info().opening;
    const std::string right = problem->solve(input, std::nullopt).output;
    Random random(5);
    int malformed = 0;
    for (int round = 0; round < 1500; ++round) {
      const std::string output = mutated(right, random);
      CAPTURE(output);
      const Judgement judgement = problem->check(input, output);
      REQUIRE(judgement.verdict != Verdict::kFail);
      REQUIRE_FALSE(judgement.reason.english().empty());
      if (judgement.verdict == Verdict::kPresentationError) {
        require_clean(judgement.reason);
        ++malformed;
      }
    }
    CHECK(malformed > 0);
  }
}

}  // namespace
}  // namespace seabattle::test
