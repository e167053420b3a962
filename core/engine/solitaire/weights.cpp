#include "engine/solitaire/weights.hpp"

#include <algorithm>
#include <cmath>

namespace seabattle::solitaire_search {
namespace {

// The rules, in the order in which they are enforced:
// - a required cell is covered once;
// - a corner of cells belongs to at most one ship, which is to say that ships do not touch;
// - a line has its sum;
// - a length has its ships.
constexpr Size kCellRules{kMaxPuzzleSide, kMaxPuzzleSide};
constexpr Size kCornerRules{kMaxPuzzleSide + 1, kMaxPuzzleSide + 1};
constexpr int kFirstCornerRule = kCellRules.area();
constexpr int kFirstLineRule = kFirstCornerRule + kCornerRules.area();
constexpr int kFirstLengthRule = kFirstLineRule + 2 * kMaxPuzzleSide;
constexpr int kRules = kFirstLengthRule + kMaxPuzzleSide + 1;

constexpr int line_rule(int axis, int line) {
  return kFirstLineRule + axis * kMaxPuzzleSide + line;
}

constexpr int kRounds = 20;
// Where the rules cannot all hold, factors would grow without end.
constexpr double kMaxFactor = 1e6;
// The most by which one step scales a line's weights for each cell.
constexpr double kMaxStep = 0.7;

}  // namespace

void Weights::Rule::add(Term term, std::vector<double>& weights) {
  terms.push_back(term);
  most_times = std::max(most_times, term.times);
  for (int i = 0; i < term.times; ++i) weights[term.berth] *= factor;
}

// Multiplies each weight by scale^times. Only + - * / are used, which round alike on all platforms.
void Weights::Rule::enforce(std::vector<double>& weights) {
  double sum = 0;
  double slope = 0;
  for (const auto [berth, times] : terms) {
    sum += times * weights[berth];
    slope += times * times * weights[berth];
  }
  if (sum <= 0 || (is_at_most && sum <= target && factor == 1)) return;

  double scale = target / sum;
  if (most_times > 1) {
    // No formula gives the scale, so take a damped step of Newton's method.
    const double step = std::min(kMaxStep, std::abs(target - sum) / slope);
    scale = sum < target ? 1 + step / (1 + step) : 1 / (1 + step);
  }
  const double scaled = std::clamp(factor * scale, 1 / kMaxFactor, is_at_most ? 1 : kMaxFactor);
  std::array<double, kMaxPuzzleSide + 1> powers;
  powers[1] = scaled / factor;
  for (int times = 2; times <= most_times; ++times) powers[times] = powers[times - 1] * powers[1];
  for (const auto [berth, times] : terms) weights[berth] *= powers[times];
  factor = scaled;
}

Weights::Weights() : rules_(kRules) {
  for (int rule = kFirstCornerRule; rule < kFirstLineRule; ++rule) rules_[rule].is_at_most = true;
}

void Weights::reset() {
  for (Rule& rule : rules_) rule.factor = 1;
}

void Weights::add_terms(const Demands& demands, Berth berth, int index,
                        std::vector<double>& weights) {
  rules_[kFirstLengthRule + berth.length].add({index}, weights);
  rules_[line_rule(berth.axis, berth.line)].add({index, berth.length}, weights);
  for (int i = 0; i < berth.length; ++i) {
    rules_[line_rule(1 - berth.axis, berth.start + i)].add({index}, weights);
    const Cell cell = berth.cell(i);
    if ((demands.required[cell.row] >> cell.column & 1) != 0) {
      rules_[kCellRules.index_of(cell)].add({index}, weights);
    }
  }
  const Cell sideways = berth.axis == kRows ? Cell{1, 0} : Cell{0, 1};
  for (int i = 0; i <= berth.length; ++i) {
    for (const Cell corner : {berth.cell(i), berth.cell(i) + sideways}) {
      rules_[kFirstCornerRule + kCornerRules.index_of(corner)].add({index}, weights);
    }
  }
}

std::int64_t Weights::fit(const Demands& demands, const std::vector<Berth>& berths,
                          std::vector<double>& weights) {
  for (Rule& rule : rules_) {
    rule.terms.clear();
    rule.most_times = 1;
  }
  for (int i = 0; i < kMaxPuzzleSide; ++i) {
    for (const int axis : {kRows, kColumns})
      rules_[line_rule(axis, i)].target = demands.left[axis][i];
    rules_[kFirstLengthRule + i + 1].target = demands.ships.of_length[i + 1];
  }
  for (int i = 0; i < std::ssize(berths); ++i) add_terms(demands, berths[i], i, weights);

  std::int64_t terms = 0;
  for (int round = 0; round < kRounds; ++round) {
    for (Rule& rule : rules_) {
      if (!rule.terms.empty()) rule.enforce(weights);
      terms += std::ssize(rule.terms);
    }
  }
  return terms;
}

}  // namespace seabattle::solitaire_search
