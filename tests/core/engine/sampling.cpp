#include <array>
#include <cmath>
#include <map>

#include "brute_force.hpp"
#include "engine/engine.hpp"
#include "engine/few_ships/few_ships.hpp"
#include "engine/frontier/frontier.hpp"
#include "engine/sample.hpp"
#include "engine/sampling/approximate.hpp"
#include "engine/sampling/chain.hpp"
#include "engine/sampling/coins.hpp"
#include "engine/sampling/fleet_sampler.hpp"
#include "engine/sampling/local_search.hpp"

namespace seabattle::test {
namespace {

using sampling::BerthTable;
using sampling::Chain;
using sampling::FleetSampler;
using sampling::HitCluster;
using sampling::Layout;

// Pearson's chi-squared, summed over several positions, so that a small bias in each adds up.
class Uniformity {
 public:
  void add(const std::vector<Placement>& samples, const std::set<ShipSet>& expected) {
    std::map<ShipSet, int> seen;
    for (const Placement& ships : samples) ++seen[ShipSet(ships.begin(), ships.end())];
    REQUIRE(seen.size() == expected.size());
    const auto kinds = static_cast<double>(expected.size());
    const double mean = static_cast<double>(samples.size()) / kinds;
    for (const auto& [ships, times] : seen) {
      REQUIRE(expected.contains(ships));
      chi_squared_ += (times - mean) * (times - mean) / mean;
    }
    freedom_ += kinds - 1;
  }

  [[nodiscard]] double deviations() const {
    return (chi_squared_ - freedom_) / std::sqrt(2 * freedom_);
  }

 private:
  double chi_squared_ = 0;
  double freedom_ = 0;
};

struct SolvedGame {
  Game game;
  std::set<ShipSet> placements;
};

// Each has several ships and several placements, but few enough to see each of them many times.
const std::vector<SolvedGame>& small_games() {
  static const std::vector<SolvedGame> games = [] {
    std::vector<SolvedGame> solved;
    // One ship or two may cover these hits.
    for (const Game& game : {Game{{".x.x.", ".....", "...o."}, {"###", "##", "##"}, "corners"},
                             Game{{".xx.", "o..."}, {"###", "##", "#"}, "any"},
                             Game{{"x.x...", "....o.", "......"}, {"###", "##", "##"}, "none"}}) {
      solved.push_back({game, all_placements(game)});
    }
    for (Random random(11); solved.size() < 30;) {
      const Game game = random_game(random);
      std::set<ShipSet> placements = all_placements(game);
      if (placements.size() < 5 || placements.size() > 80) continue;
      if (PlacementModel(game.position()).ships() > 1) solved.push_back({game, placements});
    }
    return solved;
  }();
  return games;
}

// The cells' frequencies differ from the exact odds by about their standard errors.
void check_heat(const Position& position, const std::vector<Placement>& samples) {
  const HeatMap exact = heat_map(position);
  Grid<int> covered(position.board.size());
  for (const Placement& ships : samples) {
    for (const auto& ship : ships) {
      for (const Cell cell : ship) ++covered[cell];
    }
  }
  const auto count = static_cast<double>(samples.size());
  double squares = 0;
  int cells = 0;
  for_each_cell(covered.size(), [&](Cell cell) {
    const double odds = exact.cells[cell].share_of(exact.total);
    if (odds < 0.03 || odds > 0.97) return;
    squares += std::pow(covered[cell] - odds * count, 2) / (count * odds * (1 - odds));
    ++cells;
  });
  CHECK(squares / cells < 1.8);
}

std::string repeated(const std::string& fleet, int times) {
  std::string text;
  for (; times > 0; --times) text += fleet + ' ';
  return text;
}

void check_legal(const Position& position, const Placement& ships) {
  const Field drawing = draw_placement(position.board, ships);
  CHECK(validate_field(drawing, {position.fleet, position.touching}, 1).valid());
  for_each_cell(drawing.size(), [&](Cell cell) {
    if (position.board[cell] == kWounded) CHECK(drawing[cell] == kShip);
    if (position.board[cell] == kMissed) CHECK(drawing[cell] != kShip);
  });
}

}  // namespace

TEST_CASE("rejection sampling and both exact methods are uniform") {
  const Progress silent = [](double) {};
  for (const Game& game : {Game{{"....", ".o..", "....", "...."}, {"##", "#", "#"}, "none"},
                           Game{{"x...", "..x.", "#..."}, {"##/#.", "##", "##", "#"}, "any"},
                           Game{{".....", "....."}, {"##", "#", "#", "#"}, "corners"}}) {
    INFO(game.describe());
    const std::set<ShipSet> expected = all_placements(game);
    const int count = 30 * static_cast<int>(expected.size());
    Uniformity uniformity;
    uniformity.add(sample_placements(game.position(), 1, count), expected);

    const PlacementModel model(game.position());
    for (const auto& counter :
         {frontier_counter(model, model.budget(), silent), few_ships_counter(model, silent)}) {
      Random random(2);
      std::vector<Placement> samples;
      for (const auto& berths : counter->sample(random, count)) {
        samples.push_back(model.to_placement(berths));
      }
      uniformity.add(samples, expected);
    }
    CHECK(std::abs(uniformity.deviations()) < 4);
  }
}

TEST_CASE("samples are legal on tight boards, and on boards too large to count") {
  for (const int side : {7, 10, 40}) {
    const Position position = empty_position(side, side, kRussian, "none");
    const auto samples = sample_placements(position, 7, 20);
    CHECK(samples ==
          sample_placements(empty_position(side, side, "1,1,#,1 ## 2 2 3 3 4", "none"), 7, 20));
    CHECK(samples != sample_placements(position, 8, 20));
    for (const Placement& ships : samples) {
      CHECK(validate_field(draw_placement(position.board, ships), {russian_fleet()}, 1).valid());
    }
  }
  CHECK(error_from([] { sample_placements(empty_position(6, 7, kRussian, "none"), 1, 1); }) ==
        "impossible");
  CHECK(error_from([] { sample_placements(empty_position(3, 3, "2 2 1", "none"), 1, 1); }) ==
        "impossible");
}

TEST_CASE("a coin has its odds") {
  Random random(1);
  for (const double odds : {0.0, 0.001, 0.3, 0.5, 1.0, 7.0}) {
    int heads = 0;
    for (int flip = 0; flip < 40'000; ++flip) heads += sampling::coin(odds, random) ? 1 : 0;
    const double expected = std::min(odds, 1.0);
    CHECK(std::abs(heads / 40'000.0 - expected) <= 4 * std::sqrt(expected * (1 - expected)) / 200);
  }
}

TEST_CASE("the Boltzmann sampler gives a set of ships the product of their weights") {
  // Where boats may touch, the cells are independent, so the number of boats is binomial.
  const PlacementModel model(empty_position(8, 8, "1", "any"));
  const BerthTable table(model, Touching::kAny);
  sampling::BoltzmannSampler sampler(table, {}, 3);
  const int cells = model.size().area() - sampler.corner().size.area();
  Random random(12);
  for (const double weight : {1.0 / 64, 1.0 / 8, 2.0}) {
    constexpr int kSamples = 4000;
    sampler.set_weights(std::array{weight});
    double boats = 0;
    for (int sample = 0; sample < kSamples; ++sample) {
      sampler.sample(random, 1'000'000'000);
      boats += static_cast<double>(sampler.ships().size());
    }
    const double odds = weight / (1 + weight);
    const double mean = kSamples * cells * odds;
    CHECK(std::abs(boats - mean) < 4 * std::sqrt(mean * (1 - odds)));
  }
}

TEST_CASE("divide and conquer is uniform, whatever the corner and the weights") {
  Random random(3);
  for (const int halvings : {0, 1, 2, 4}) {
    Uniformity uniformity;
    for (const auto& [game, expected] : small_games()) {
      INFO(game.describe(), " ", halvings);
      const PlacementModel model(game.position());
      const BerthTable table(model, game.position().touching);
      FleetSampler sampler(table, HitCluster::find_all(table).value_or(std::vector<HitCluster>()),
                           halvings);
      sampler.tune(random, random.below(200'000));
      std::vector<Placement> samples;
      while (samples.size() < 20 * expected.size()) {
        samples.push_back(model.to_placement(sampler.sample(random)));
      }
      uniformity.add(samples, expected);
    }
    CHECK(std::abs(uniformity.deviations()) < 4);
  }
}

TEST_CASE("each move of the chain keeps the uniform distribution") {
  Random random(4);
  for (const auto move :
       {&Chain::move_one, &Chain::swap_two, &Chain::regrow_ships, &Chain::regrow_windows}) {
    Uniformity uniformity;
    int starts = 0;
    int changed = 0;
    for (const auto& [game, expected] : small_games()) {
      INFO(game.describe());
      const PlacementModel model(game.position());
      const BerthTable table(model, game.position().touching);
      Layout layout(table);
      Chain chain(layout, random);
      std::vector<Placement> samples;
      for (const Placement& start : sample_placements(game.position(), random.next(),
                                                      20 * static_cast<int>(expected.size()))) {
        layout.assign(start);
        for (int step = 0; step < 12; ++step) (chain.*move)();
        samples.push_back(model.to_placement(layout.berths()));
        ++starts;
        changed += samples.back() != start ? 1 : 0;
      }
      uniformity.add(samples, expected);
    }
    CHECK(std::abs(uniformity.deviations()) < 4);
    CHECK(changed > starts / 10);
  }
}

TEST_CASE("the chain reaches every placement from the local search's, equally often") {
  Random random(5);
  Uniformity uniformity;
  for (const auto& [game, expected] : small_games()) {
    INFO(game.describe());
    const PlacementModel model(game.position());
    const BerthTable table(model, game.position().touching);
    Layout layout(table);
    REQUIRE(sampling::place_by_local_search(layout, random, 10'000'000));
    Chain chain(layout, random);
    std::vector<Placement> samples;
    while (samples.size() < 15 * expected.size()) {
      for (int sweep = 0; sweep < 10; ++sweep) chain.sweep();
      samples.push_back(model.to_placement(layout.berths()));
    }
    uniformity.add(samples, expected);
  }
  CHECK(std::abs(uniformity.deviations()) < 4);
}

TEST_CASE("samples of larger games have the exact heat map") {
  const Rows rows{".........", "..x......", "......o..", ".o.......",
                  ".....x.x.", "o........", "...o.....", "........#"};
  for (const char* touching : {"none", "corners", "any"}) {
    INFO(touching);
    const Position position = read_position(lines(rows), "4 3 2 2 L3 1 1", touching, false);
    const PlacementModel model(position);
    const BerthTable table(model, position.touching);
    Random random(6);
    FleetSampler sampler(table, HitCluster::find_all(table).value_or(std::vector<HitCluster>()), 2);
    sampler.tune(random, 10'000'000);
    std::vector<Placement> samples;
    while (samples.size() < 1000) samples.push_back(model.to_placement(sampler.sample(random)));
    check_heat(position, samples);
  }
  const Position tight = empty_position(7, 7, kRussian, "none");
  const PlacementModel model(tight);
  Random random(7);
  check_heat(tight,
             sampling::sample_approximately(BerthTable(model, tight.touching), random, 100, {}));
}

TEST_CASE("exact samples reach boards where no count fits and plain rejection fails") {
  Position hits = empty_position(30, 30, kRussian, "none");
  for (const Cell cell : {Cell{2, 3}, {9, 20}, {15, 15}, {15, 17}, {22, 4}, {28, 28}}) {
    hits.board[cell] = kWounded;
  }
  for (const Position& position : {hits, empty_position(15, 15, repeated(kRussian, 2), "none"),
                                   empty_position(100, 100, repeated(kRussian, 15), "none")}) {
    const PlacementModel model(position);
    const BerthTable table(model, position.touching);
    const sampling::SamplingPlan plan = sampling::plan_sampling(table);
    REQUIRE(plan.work_per_sample < 2e8);
    Random random(8);
    check_legal(position, model.to_placement(plan.sampler->sample(random)));
  }
}

TEST_CASE("past every exact method, a sample is refused or says that it is approximate") {
  const Position position = empty_position(100, 100, repeated(kRussian, 160), "none");
  CHECK(error_from([&] { draw_samples(position, {}); }).starts_with("too-large"));
  const Samples samples = draw_samples(position, {.approximate = true});
  CHECK(!samples.is_exact);
  check_legal(position, samples.placements.at(0));
  CHECK(draw_samples(empty_position(7, 7, kRussian, "none"), {.approximate = true}).is_exact);
}

TEST_CASE("the local search packs a tight board") {
  // Grown by half a cell all round, the ships take 420 of the 441 cells.
  const Position position = empty_position(20, 20, repeated(kRussian, 7), "none");
  const PlacementModel model(position);
  const BerthTable table(model, position.touching);
  Layout layout(table);
  Random random(10);
  REQUIRE(sampling::place_by_local_search(layout, random, 200'000'000));
  check_legal(position, model.to_placement(layout.berths()));
}

TEST_CASE("an approximate sample calls a position impossible only with a proof") {
  const Position small = empty_position(3, 3, "##/## ##/##", "any");
  const PlacementModel model(small);
  Random random(9);
  CHECK(error_from([&] {
          sampling::sample_approximately(BerthTable(model, small.touching), random, 1, {});
        }) == "impossible");
  // Only 1,600 squares fit, which no short search shows.
  const Position large = empty_position(81, 81, repeated("##/##", 1601), "any");
  CHECK(error_from([&] { draw_samples(large, {.approximate = true}); }) == "not-found");
}

TEST_CASE("on a narrow board, the count decides where every other stage fails") {
  const Position position = empty_position(10, 10, repeated(kRussian, 2), "none");
  CHECK(error_from([&] { draw_samples(position, {}); }) == "impossible");
}

}  // namespace seabattle::test
