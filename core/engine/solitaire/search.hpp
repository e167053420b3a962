// The exhaustive search. It keeps its own stack, so that it can pause and go on.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/solitaire/choices.hpp"
#include "engine/solitaire/last_singles.hpp"
#include "engine/solitaire/node.hpp"
#include "engine/solitaire/tally.hpp"

namespace seabattle::solitaire_search {

template <class Word>
class Search {
 public:
  Search(const Node<Word>& root, Tally& tally)
      : clued_(root.board[kRows].required), tally_(tally), levels_(root.ships.count + 1) {}

  // `placed` are the ships that led from the root to the node.
  void start(const Node<Word>& node, const std::vector<Berth>& placed) {
    placed_ = placed;
    depth_ = 0;
    levels_[0].node = node;
    if (levels_[0].node.propagate()) branch();
  }

  // Goes on for about `steps` steps, and returns how many it took. A step is one berth tried.
  [[gnu::noinline]] std::int64_t run(std::int64_t steps) {
    const std::int64_t before = steps_;
    while (steps_ - before < steps && !is_over()) {
      Level& level = levels_[depth_ - 1];
      if (level.tried == level.choices.size()) {
        --depth_;
      } else {
        try_berth(level.node, level.choices[level.tried++]);
      }
    }
    return steps_ - before;
  }

  [[nodiscard]] bool is_over() const { return depth_ == 0 || tally_.is_full(); }

  // The share of the tree that lies behind, if every berth were as good as any other.
  [[nodiscard]] double share_done() const {
    double done = 0;
    double share = 1;
    for (int depth = 0; depth < depth_ && levels_[depth].tried > 0; ++depth) {
      const Level& level = levels_[depth];
      share /= level.choices.size();
      done += share * (level.tried - 1);
    }
    return done;
  }

 private:
  // With no more ships than this, careful propagation and branching cost more than they save.
  static constexpr int kFewShips = 6;
  // A careful node takes about as long as this many others.
  static constexpr int kCarefulSteps = 4;

  struct Level {
    Node<Word> node;
    Choices choices;
    int tried = 0;
  };

  void try_berth(Node<Word>& parent, Berth berth) {
    ++steps_;
    // This branch has all the solutions with the berth, so equal ships are never just exchanged.
    parent.strike(berth);
    Board<Word> board = parent.board.with_ship(berth);
    Node<Word>& node = levels_[depth_].node;
    node.ships = parent.ships;
    node.ships.remove(berth.length);

    // A required cell with no clue follows from the sums, so LastSingles need not know of it.
    if (node.ships.longest == 1 && node.ships.count <= LastSingles::kMaxShips &&
        !(board[kRows].required & clued_).any()) {
      const int ways = LastSingles(board, parent.berths[1][kRows]).count();
      steps_ += ways / kCarefulSteps;
      if (ways == 0 || !tally_.needs_ships()) return tally_.add_unseen(ways);
    }

    if (!board.settle()) return;
    node.board = board;
    node.keep_berths(parent);
    if (node.ships.count > kFewShips) {
      steps_ += kCarefulSteps;
      if (!node.propagate()) return;
    }
    branch();
  }

  // Goes down to the next level, whose node is ready.
  void branch() {
    Level& level = levels_[depth_];
    const Node<Word>& node = level.node;
    if (node.ships.count == 0) return add_solution();
    choose_by_length(node, level.choices);
    if (node.ships.count > kFewShips) narrow_by_cell(node, level.choices);
    level.tried = 0;
    ++depth_;
  }

  [[gnu::noinline]] void add_solution() {
    if (!tally_.needs_ships()) return tally_.add_unseen(1);
    std::vector<Berth> ships = placed_;
    for (int depth = 0; depth < depth_; ++depth) {
      ships.push_back(levels_[depth].choices[levels_[depth].tried - 1]);
    }
    tally_.add(ships);
  }

  Lines<Word> clued_;
  Tally& tally_;
  std::vector<Berth> placed_;
  std::vector<Level> levels_;
  // The levels in use.
  int depth_ = 0;
  std::int64_t steps_ = 0;
};

}  // namespace seabattle::solitaire_search
