// A Boltzmann sampler (Duchon, Flajolet, Louchard and Schaeffer): it draws any number of ships,
// and each legal set of them has odds in proportion to the product of their types' weights. Parts
// of the board are then independent but for clashes across their border, so it draws two halves
// recursively, and starts over only if those two clash.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/sampling/area.hpp"
#include "engine/sampling/berth_table.hpp"
#include "engine/sampling/hit_cluster.hpp"

namespace seabattle::sampling {

// The nearest weight that the sampler can use exactly: a multiple of 2^-32 that is also a float.
double round_weight(double weight);

class BoltzmannSampler {
 public:
  // It covers every hit, but anchors no other ship in `corner()`: the first half of the first half,
  // and so on, `halvings` times. With no halvings, that is the whole board.
  BoltzmannSampler(const BerthTable& table, std::vector<HitCluster> clusters, int halvings);

  [[nodiscard]] Area corner() const { return corner_; }
  // Takes a weight from round_weight for each ship type.
  void set_weights(std::span<const double> weights);

  // Returns false if work() passes `max_work` first.
  bool sample(Random& random, std::int64_t max_work);
  [[nodiscard]] const std::vector<BerthId>& ships() const { return ships_; }
  // All the work so far, in about nanoseconds.
  [[nodiscard]] std::int64_t work() const { return work_; }

 private:
  enum class Kind : std::uint8_t {
    kHalves,
    kCluster,
    // So small that any two ships anchored in it clash.
    kClique,
    // Has at most half a ship on average.
    kSparse,
  };

  struct Part {
    Kind kind{};
    Area area;
    // Two parts, or a cluster.
    int first = 0;
    int second = 0;
  };

  static constexpr int kNoPart = -1;

  int add_part(Area area, const std::vector<int>& clusters);
  [[nodiscard]] bool is_clique(Size size) const;
  bool sample_part(const Part& part, Random& random);
  bool try_clique(Area area, Random& random);
  bool try_sparse(Area area, Random& random);
  [[nodiscard]] BerthId free_berth(Area area, std::uint64_t ticket) const;
  bool are_apart(std::size_t first, std::size_t middle);
  bool have_no_clash(std::size_t first);

  const BerthTable& table_;
  std::vector<HitCluster> clusters_;
  Area corner_;
  // Each orientation's weight in units of 2^-32, summed up to its own.
  std::vector<std::uint64_t> tickets_end_;
  std::vector<Part> parts_;
  int root_ = kNoPart;
  StampedBoard board_;
  std::vector<BerthId> ships_;
  std::int64_t work_ = 0;
  std::int64_t max_work_ = 0;
};

}  // namespace seabattle::sampling
