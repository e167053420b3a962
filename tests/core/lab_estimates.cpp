#include <cmath>

#include "engine/engine.hpp"
#include "formats/position_text.hpp"
#include "lab/lab.hpp"
#include "lab/odds.hpp"
#include "lab/rounding.hpp"
#include "support.hpp"

namespace seabattle::test {
namespace {

std::string rounded_count(double count, double relative_error) {
  const lab::RoundedCount rounded =
      lab::round_count(std::log10(count), relative_error / std::log(10));
  return rounded.mantissa + " 10" + rounded.power + ' ' + std::to_string(rounded.margin);
}

// The first four cells are open, and the last is a hit.
lab::Analysis shown_estimate(const std::string& exact_total) {
  const lab::Setup setup{lab::Mode::kCount, {"....x", "", ""}, "2 1", "any"};
  const Position position = read_position(setup.board(), setup.fleet, setup.touching, false);
  Estimate estimate{Grid<double>(Size{1, 5}), Grid<double>(Size{1, 5}), 3, 0.01, 1};
  estimate.errors[{0, 1}] = estimate.errors[{0, 3}] = 0.0008;
  estimate.errors[{0, 2}] = 0.0123;
  estimate.odds[{0, 2}] = 0.25;
  estimate.odds[{0, 3}] = estimate.odds[{0, 4}] = 1;
  return lab::show_estimated_odds(lab::view(setup).scene.value_or(Scene{}), position, estimate,
                                  exact_total);
}

lab::Setup open_square(int side, const std::string& fleet) {
  std::string board;
  for (int row = 0; row < side; ++row) board += std::string(side, '.') + '\n';
  return {lab::Mode::kCount, {board, "", ""}, fleet, "none"};
}

lab::EstimateStatus status_of(const lab::Analysis& analysis) {
  REQUIRE(analysis.estimate);
  return analysis.estimate.value_or(lab::EstimateStatus{});
}

std::string english_of(const std::optional<Message>& message) {
  return message ? message->english() : "";
}

}  // namespace

TEST_CASE("an estimated count is rounded to suit its margin") {
  CHECK(rounded_count(3.214e24, 0.019) == "3.21 10²⁴ 2");
  CHECK(rounded_count(3.26e107, 0.149) == "3.3 10¹⁰⁷ 15");
  CHECK(rounded_count(9.999e8, 0) == "1.00 10⁹ 1");
  CHECK(rounded_count(0.3, 1e9) == "1.0 10⁰ 999");
}

TEST_CASE("estimated odds read as certain only where they are proved") {
  const lab::Analysis analysis = shown_estimate("");
  std::string captions;
  for (const Message& caption : analysis.captions) captions += caption.english() + '\n';
  CHECK(captions ==
        "A ship in 0% of placements: 0.\n"
        "A ship in ≈ 0.1% ± 0.1% of placements.\n"
        "A ship in ≈ 25.0% ± 1.3% of placements.\n"
        "A ship in ≈ 99.9% ± 0.1% of placements.\n"
        "A hit on a ship that is still afloat.\n");
  const std::vector<float> heat = analysis.scene.board.value_or(Board{}).heat;
  REQUIRE(heat.size() == 5);
  CHECK((heat[0] == 0 && heat[1] > 0 && heat[3] < 1 && heat[4] == 0));
  CHECK(brief(analysis.scene.marks.at(0)) == "focus lab.estimate.best-shot 0,3");
  CHECK(english_of(status_of(analysis).total) == "≈ 1.00 × 10³ ± 3%");
  CHECK(english_of(status_of(analysis).note) ==
        "The odds are estimated. A typical error is up to ±1.3%.");
}

TEST_CASE("an exact count takes the place of the estimated one") {
  const lab::Analysis analysis = shown_estimate("987");
  CHECK(analysis.scene.answer == "987");
  CHECK(analysis.output.starts_with("987 (exact; the odds are an estimate"));
  CHECK(!status_of(analysis).total);
}

TEST_CASE("an estimate that finds no placement does not call the position impossible") {
  const lab::Analysis analysis = lab::show_no_odds({}, "");
  CHECK((analysis.scene.answer.empty() && analysis.output.empty() && !analysis.is_negative));
  CHECK(analysis.scene.summary.at(0).code == "not-found");
}

TEST_CASE("a position too large for exact odds gets an estimate, and a next round") {
  const lab::Analysis analysis = lab::analyse(open_square(30, "4 3 3 2 2 2 1 1 1 1"), {});
  const lab::EstimateStatus status = status_of(analysis);
  CHECK((status.total && !status.failure && !status.exact_seconds));
  CHECK(status.next.value_or(lab::Refinement{}).round == 1);
  CHECK(analysis.captions.size() == 900);
}

TEST_CASE("the second round finds the exact count, and the third the exact odds") {
  const lab::Setup setup = open_square(5, "3 2 1");
  const lab::Analysis exact = lab::analyse(setup, {});
  CHECK(!exact.estimate);
  const lab::Analysis second = lab::analyse(setup, {}, {.refinement = {.round = 1}});
  CHECK(second.scene.answer == exact.scene.answer);
  const lab::Refinement next = status_of(second).next.value_or(lab::Refinement{});
  CHECK(next.total == exact.scene.answer);
  CHECK(lab::analyse(setup, {}, {.refinement = next}).output == exact.output);
}

}  // namespace seabattle::test
