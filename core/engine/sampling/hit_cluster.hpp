// Ships over hits. A cluster is a set of hits that berths join, so no ship lies on two clusters.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/sampling/berth_table.hpp"

namespace seabattle::sampling {

// The ways to cover each hit of a cluster once, as the paths of an acyclic graph. A node is the set
// of hits covered so far, and its edges are the berths over the first of the others.
class HitCluster {
 public:
  // Returns nothing if a cluster is too large.
  static std::optional<std::vector<HitCluster>> find_all(const BerthTable& table);

  [[nodiscard]] int first_hit() const { return first_hit_; }
  [[nodiscard]] int edges() const { return static_cast<int>(edges_.size()); }

  // Takes a weight for each ship type, from 2^-32 to 16, with at most 24 significant bits.
  void set_weights(const BerthTable& table, std::span<const double> weights);

  // Appends ships that cover the hits, but may clash. Each such set has odds in proportion to the
  // product of its ships' weights. Returns false if the draw is rejected.
  bool try_cover(Random& random, std::vector<BerthId>& ships) const;

 private:
  using HitSet = std::uint32_t;

  struct Edge {
    BerthId berth{};
    int target = 0;
    // The weight of the paths through this edge, in units of which its node has `tickets`.
    double share = 0;
    // The shares up to this edge's, each rounded up.
    int tickets_end = 0;
  };

  struct Node {
    HitSet covered = 0;
    int first_edge = 0;
    int end_edge = 0;
    // At least the weight of the paths from here to the end. It is 0 if there are none.
    double weight = 0;
  };

  bool build(const BerthTable& table, const std::vector<int>& hits, int& edges_left);

  int first_hit_ = 0;
  // Each comes after its edges' targets, so the end is first and the start is last.
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
};

}  // namespace seabattle::sampling
