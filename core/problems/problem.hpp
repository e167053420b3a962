#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/judging.hpp"
#include "judge/shrinker.hpp"
#include "problems/parsed_input.hpp"

namespace seabattle {

// What a tap paints: the cell's look, and the character that the input then holds.
struct Brush {
  Look look = Look::kShip;
  char cell = kShip;
};

// The parts of the course: scanning a field, finding ships, one row, large counts, the warm-ups,
// and writing a bot.
enum class Unit : std::uint8_t { kScan, kShips, kRow, kLarge, kWarmUp, kBot };

// A Battleship problem that has an answer starts with this many boards to solve without a program.
inline constexpr int kHandBoards = 3;

struct ProblemInfo {
  // For a variant, its canonical id.
  std::string id;
  std::string_view title;
  // The judge and number by which students know the problem, and its titles there.
  std::string_view source;
  std::vector<std::string_view> original_titles = {};
  Unit unit = Unit::kScan;
  // From 1 to 5. It orders the problems within a unit.
  int difficulty = 1;
  // Whether it is one of the three main problems: solve, validate and count.
  bool is_main = false;
  double seconds = 2;
  int megabytes = 256;
  // False if the two limits are ours: the source has none, or they are not confirmed.
  bool has_source_limits = false;
  // A program may use STEM.in and STEM.out, as well as input.txt and output.txt. Empty for none.
  std::string_view file_stem = {};
  // Inputs. The page starts with `opening`.
  std::vector<std::string> samples;
  std::string opening;
  // The samples' outputs, of a problem whose solver calls the engine: the site lists the problems
  // before it has downloaded that. Otherwise empty, and the samples are solved.
  std::vector<std::string_view> sample_outputs = {};
  // Taps go through these in turn, and then back to water.
  std::vector<Brush> brushes = {Brush{}};
  // If not empty, painting a cell with this brush fires at it, or takes its shot back.
  std::string_view shot_brush = {};
  // Whether the board takes Edit::size.
  bool resizable = false;
  // Names for Edit::Kind::kPreset.
  std::vector<std::string_view> presets = {};
  // Whether an output is itself a field, which a student can draw.
  bool drawable_output = false;
  bool has_statistic = false;
  // Whether an input can have several right outputs.
  bool many_answers = false;
  // The hint, counted from 1, that says how to do without deep recursion. 0 for none.
  int recursion_hint = 0;
  // Whether add_challenge() adds any test.
  bool has_challenge = false;
  // The program talks to an Interactor. The input is then the judge's secret, and the output is all
  // that the program printed.
  bool is_interactive = false;
  // A variant with more than a seed. It has no by-hand boards, hints, editorial or challenge.
  bool has_own_rules = false;

  // The stock problem's id.
  [[nodiscard]] std::string family() const { return id.substr(0, id.find(':')); }
  [[nodiscard]] int hand_boards() const {
    return unit == Unit::kWarmUp || is_interactive || has_own_rules ? 0 : kHandBoards;
  }
};

// What an interactive program's output is worth.
struct Rating {
  // From 0 to 100.
  int points = 0;
  // The line that the command prints, such as "mean shots: 57.3". Empty unless the output is OK.
  std::string summary = {};
};

struct Solution {
  std::string output;
  std::vector<Remark> notes;
  Scene scene;
};

// A problem, from text to text. Bad input throws InputError, except from check().
// Write a new one by deriving from TypedProblem.
class Problem {
 public:
  Problem() = default;
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  Problem(Problem&&) = delete;
  Problem& operator=(Problem&&) = delete;
  virtual ~Problem() = default;

  [[nodiscard]] virtual ProblemInfo info() const = 0;
  [[nodiscard]] virtual std::unique_ptr<ParsedInput> parse(std::string input) const = 0;
  // The output after the edit, if it is drawable. An empty text is an empty field. If the problem
  // has an outline, Edit::size is its size, and a kResize fits the output to that.
  [[nodiscard]] virtual std::string edit_output(std::string output, const Edit& /*edit*/) const {
    return output;
  }

  // An interactive problem overrides these two. Any other has no interactor.
  [[nodiscard]] virtual std::unique_ptr<Interactor> interactor(const std::string& /*input*/) const {
    return nullptr;
  }
  [[nodiscard]] virtual Rating rate(const std::string& /*input*/,
                                    std::string_view /*output*/) const {
    return {};
  }
  // Throws `interactive` for such a problem. For a call that needs the answer to an input.
  void require_answers() const;

  // `part` is the field to draw. With none, nothing is drawn. Requires answers.
  [[nodiscard]] Solution solve(std::string input, std::optional<int> part) const;
  [[nodiscard]] Judgement check(BoundedText input, BoundedText output) const;
  // Throws unless the input is in the contest's own format and limits.
  void validate(const std::string& input) const;

  // The same on every machine. An interactive problem has only those of add_tests(), and their
  // answers are empty.
  [[nodiscard]] std::vector<Test> tests() const;
  // Past the source's limits, where those let brute force through. Usually there are none.
  [[nodiscard]] std::vector<Test> challenge_tests() const;
  // The problem's own small cases, the tricky ones among them, with no answers. Quick, and the
  // same for every seed.
  [[nodiscard]] std::vector<Test> small_cases() const;
  // Small and legal.
  [[nodiscard]] std::string random_input(std::uint64_t seed) const;
  // The first legal, strictly simpler input whose index is at least `from`.
  [[nodiscard]] std::optional<Candidate> smaller(const std::string& input, int from) const;

  // For core/judge. Making the task generates the test set, which is slow.
  [[nodiscard]] Checker checker() const;
  [[nodiscard]] std::optional<Interaction> interaction() const;
  [[nodiscard]] judging::Task judging_task() const;

 private:
  friend class ProblemDecorator;

  // Chooses the random tests and inputs. It is 0 unless the id has a `seed`.
  [[nodiscard]] virtual std::uint64_t test_seed() const { return 0; }
  // The edge cases, and the large cases that random generation would miss.
  virtual void add_tests(TestSet& set) const = 0;
  virtual void add_challenge(TestSet& /*set*/) const {}
  // Neither of these need be legal.
  [[nodiscard]] virtual std::string generate_text(Scale scale, Random& random) const = 0;
  [[nodiscard]] virtual std::string shrink_text(std::string input, Shrinker& shrinker) const = 0;

  [[nodiscard]] std::vector<Test> tests_from(std::uint64_t seed) const;
  [[nodiscard]] std::vector<Test> with_answers(TestSet set) const;
  [[nodiscard]] bool is_legal(const std::string& input) const;
  [[nodiscard]] std::string legal_input(Scale scale, Random& random) const;
};

}  // namespace seabattle
