// Guesses how likely each berth is, by iterative proportional fitting. It lets a berth hold a
// fraction of a ship, its weight, and scales the weights until they obey each rule of the puzzle.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/solitaire/berth.hpp"
#include "engine/solitaire/node.hpp"

namespace seabattle::solitaire_search {

// What a node still asks of the ships.
struct Demands {
  Ships ships;
  // By axis and line.
  std::array<std::array<unsigned, kMaxPuzzleSide>, 2> left{};
  // By row, as bits.
  std::array<unsigned, kMaxPuzzleSide> required{};
};

class Weights {
 public:
  Weights();

  // Forgets what earlier fits have learnt.
  void reset();

  // Turns `weights` from each berth's bias into its fitted weight. Returns the number of terms that
  // it added up, as a measure of its work.
  std::int64_t fit(const Demands& demands, const std::vector<Berth>& berths,
                   std::vector<double>& weights);

 private:
  // A berth's weight counts `times` times in a rule's sum.
  struct Term {
    int berth = 0;
    int times = 1;
  };

  // The terms must add up to the target, or with `is_at_most` to no more.
  struct Rule {
    std::vector<Term> terms;
    double target = 1;
    bool is_at_most = false;
    int most_times = 1;
    // The product of its scalings so far. The next node differs little, so its fit starts here.
    double factor = 1;

    void add(Term term, std::vector<double>& weights);
    void enforce(std::vector<double>& weights);
  };

  void add_terms(const Demands& demands, Berth berth, int index, std::vector<double>& weights);

  std::vector<Rule> rules_;
};

}  // namespace seabattle::solitaire_search
