// Looks for solutions where the exhaustive search is lost under an early mistake. A dive places the
// likeliest ship again and again, until a short exhaustive search can finish the board or rule it
// out.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "engine/solitaire/search.hpp"
#include "engine/solitaire/weights.hpp"

namespace seabattle::solitaire_search {

template <class Word>
class Dives {
 public:
  // The tally must ignore repeats.
  Dives(const Node<Word>& root, Tally& tally)
      : root_(root), tally_(tally), finish_(root, tally), nodes_(root.ships.count + 1) {}

  // Makes one dive, and returns the steps that it took.
  std::int64_t dive() {
    steps_ = 0;
    fits_left_ = root_.ships.count;
    weights_.reset();
    ++dives_;
    nodes_[0] = root_;
    descend();
    return steps_;
  }

 private:
  static constexpr int kFinishSteps = 500;
  // In per cent: how far chance may raise a berth's bias, and its score.
  static constexpr int kMaxBias = 300;
  static constexpr int kMaxNoise = 30;
  // A fit adds up about this many terms in the time of a step of the search.
  static constexpr int kTermsPerStep = 20 * sizeof(Word);

  // Returns when the node has no further solution, or the dive is over.
  void descend() {
    Node<Word>& node = nodes_[placed_.size()];
    while (node.propagate()) {
      finish_.start(node, placed_);
      steps_ += finish_.run(kFinishSteps);
      if (finish_.is_over() || fits_left_ == 0) return;
      --fits_left_;
      const Berth berth = likeliest_berth(node);
      node.strike(berth);
      placed_.push_back(berth);
      Node<Word>& child = nodes_[placed_.size()] = node;
      child.board = node.board.with_ship(berth);
      child.ships.remove(berth.length);
      descend();
      placed_.pop_back();
      if (tally_.is_full() || fits_left_ == 0) return;
    }
  }

  Berth likeliest_berth(const Node<Word>& node) {
    std::vector<Berth> berths;
    for (int length = 1; length <= node.ships.longest; ++length) {
      if (node.ships.of_length[length] == 0) continue;
      for (const int axis : {kRows, kColumns}) {
        node.berths[length][axis].for_each(
            [&](int line, int start) { berths.push_back(Berth::of(length, axis, line, start)); });
      }
    }
    std::vector<double> weights;
    weights.reserve(berths.size());
    for (const Berth berth : berths) weights.push_back(bias(berth));
    steps_ += weights_.fit(demands_of(node), berths, weights) / kTermsPerStep;

    // A long ship decides more, so it is preferred.
    Berth best = berths.front();
    double best_score = 0;
    for (std::size_t i = 0; i < berths.size(); ++i) {
      const double score = weights[i] * (berths[i].length + 2) * (100 + random_.below(kMaxNoise));
      if (score > best_score) {
        best = berths[i];
        best_score = score;
      }
    }
    return best;
  }

  // Random, but the same throughout a dive, so that each dive leans towards other solutions.
  [[nodiscard]] double bias(Berth berth) const {
    if (dives_ == 1) return 1;
    return 1 + Random(dives_ << 32 | std::bit_cast<std::uint32_t>(berth)).below(kMaxBias) / 100.0;
  }

  static Demands demands_of(const Node<Word>& node) {
    Demands demands{node.ships};
    for (int line = 0; line < std::min(kMaxPuzzleSide, Lines<Word>::kCount); ++line) {
      for (const int axis : {kRows, kColumns})
        demands.left[axis][line] = node.board[axis].left[line];
      demands.required[line] = node.board[kRows].required[line];
    }
    return demands;
  }

  const Node<Word>& root_;
  Tally& tally_;
  Search<Word> finish_;
  // By depth; together they are too large for the stack.
  std::vector<Node<Word>> nodes_;
  Weights weights_;
  Random random_{1};
  std::vector<Berth> placed_;
  std::uint64_t dives_ = 0;
  int fits_left_ = 0;
  std::int64_t steps_ = 0;
};

}  // namespace seabattle::solitaire_search
