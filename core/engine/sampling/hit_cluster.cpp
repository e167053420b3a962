#include "engine/sampling/hit_cluster.hpp"

#include <cmath>
#include <functional>
#include <unordered_map>

#include "base/merge_sort.hpp"
#include "engine/sampling/coins.hpp"

namespace seabattle::sampling {
namespace {

// Keeps a product of weights within the range of a double.
constexpr int kMaxClusterHits = 30;
// In all the clusters together, counting the berths that are only looked at.
constexpr int kMaxClusterEdges = 300'000;
// A node has about 2^27 tickets, so that a ship's weight times a node's is exact in a double.
constexpr int kTicketBits = 27;

// Calls `visit` with the number of each hit under the berth. `hits` are in ascending order.
template <class Visit>
void for_each_hit_under(const BerthTable& table, BerthId berth, const std::vector<int>& hits,
                        Visit visit) {
  for (const int step : table.orientation_of(berth).body) {
    const int cell = table.anchor_of(berth) + step;
    const auto hit = std::ranges::lower_bound(hits, cell);
    if (hit != hits.end() && *hit == cell) visit(static_cast<int>(hit - hits.begin()));
  }
}

}  // namespace

std::optional<std::vector<HitCluster>> HitCluster::find_all(const BerthTable& table) {
  std::vector<HitCluster> clusters;
  std::vector<bool> is_found(table.hits().size());
  std::vector<BerthId> covers;
  int edges_left = kMaxClusterEdges;
  for (std::size_t first = 0; first < is_found.size(); ++first) {
    if (is_found[first]) continue;
    is_found[first] = true;
    std::vector<int> hits{table.hits()[first]};
    for (std::size_t next = 0; next < hits.size(); ++next) {
      table.list_covers(hits[next], covers);
      for (const BerthId berth : covers) {
        if (table.hits_under(berth) == 1) continue;
        for_each_hit_under(table, berth, table.hits(), [&](int hit) {
          if (!is_found[hit]) hits.push_back(table.hits()[hit]);
          is_found[hit] = true;
        });
      }
      if (hits.size() > kMaxClusterHits) return std::nullopt;
    }
    merge_sort(hits);
    if (!clusters.emplace_back().build(table, hits, edges_left)) return std::nullopt;
  }
  return clusters;
}

bool HitCluster::build(const BerthTable& table, const std::vector<int>& hits, int& edges_left) {
  first_hit_ = hits.front();
  nodes_.push_back({.covered = (HitSet{1} << hits.size()) - 1, .weight = 1});
  std::unordered_map<HitSet, int> node_of{{nodes_[0].covered, 0}};

  const std::function<int(HitSet)> add_node = [&](HitSet covered) {
    if (const auto known = node_of.find(covered); known != node_of.end()) return known->second;
    std::vector<BerthId> covers;
    table.list_covers(hits[std::countr_one(covered)], covers);
    std::vector<Edge> edges;
    for (const BerthId berth : covers) {
      if (--edges_left < 0) break;
      HitSet under = 0;
      for_each_hit_under(table, berth, hits, [&](int hit) { under |= HitSet{1} << hit; });
      if ((under & covered) == 0) edges.push_back({berth, add_node(covered | under)});
    }
    const int first_edge = this->edges();
    edges_.insert(edges_.end(), edges.begin(), edges.end());
    nodes_.push_back({covered, first_edge, this->edges()});
    return node_of[covered] = static_cast<int>(nodes_.size()) - 1;
  };
  add_node(0);
  return edges_left >= 0;
}

void HitCluster::set_weights(const BerthTable& table, std::span<const double> weights) {
  for (Node& node : std::span(nodes_).subspan(1)) {
    const auto edges = std::span(edges_).subspan(node.first_edge, node.end_edge - node.first_edge);
    double sum = 0;
    for (Edge& edge : edges) {
      edge.share = weights[table.type_of(edge.berth)] * nodes_[edge.target].weight;
      sum += edge.share;
    }
    const int unit = sum > 0 ? binary_exponent(sum) - kTicketBits : 0;
    int tickets = 0;
    for (Edge& edge : edges) {
      edge.share = std::ldexp(edge.share, -unit);
      edge.tickets_end = tickets += static_cast<int>(std::ceil(edge.share));
    }
    node.weight = std::ldexp(tickets, unit);
  }
}

bool HitCluster::try_cover(Random& random, std::vector<BerthId>& ships) const {
  if (nodes_.back().weight == 0) return false;
  for (const Node* node = &nodes_.back(); node != nodes_.data();) {
    const int ticket = uniform_below(edges_[node->end_edge - 1].tickets_end, random);
    const Edge* edge = &edges_[node->first_edge];
    int first_ticket = 0;
    for (; edge->tickets_end <= ticket; ++edge) first_ticket = edge->tickets_end;
    // An edge's last ticket is only a fraction of one.
    if (!coin(edge->share - (ticket - first_ticket), random)) return false;
    ships.push_back(edge->berth);
    node = &nodes_[edge->target];
  }
  return true;
}

}  // namespace seabattle::sampling
