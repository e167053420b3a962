#include "engine/sampling/boltzmann.hpp"

#include <cmath>
#include <numeric>

#include "engine/sampling/coins.hpp"

namespace seabattle::sampling {
namespace {

// The tickets of a weight of 1.
constexpr std::uint64_t kUnitTickets = std::uint64_t{1} << 32;
constexpr double kMaxWeight = 16;
constexpr int kPartWork = 20;

}  // namespace

double round_weight(double weight) {
  const double tickets = std::ceil(std::min(weight, kMaxWeight) * kUnitTickets);
  return static_cast<float>(std::max(tickets, 1.0)) / static_cast<double>(kUnitTickets);
}

BoltzmannSampler::BoltzmannSampler(const BerthTable& table, std::vector<HitCluster> clusters,
                                   int halvings)
    : table_(table),
      clusters_(std::move(clusters)),
      corner_{{}, table.model().size()},
      board_(table) {
  for (; halvings > 0 && corner_.size.area() > 1; --halvings) corner_ = corner_.halves()[0];
}

void BoltzmannSampler::set_weights(std::span<const double> weights) {
  tickets_end_.clear();
  std::uint64_t tickets = 0;
  for (const BerthTable::Orientation& orientation : table_.orientations()) {
    tickets += static_cast<std::uint64_t>(weights[orientation.type] * kUnitTickets);
    tickets_end_.push_back(tickets);
  }
  for (HitCluster& cluster : clusters_) {
    cluster.set_weights(table_, weights);
    work_ += kPartWork * cluster.edges();
  }
  std::vector<int> all(clusters_.size());
  std::iota(all.begin(), all.end(), 0);
  parts_.clear();
  root_ = add_part({{}, table_.model().size()}, all);
  work_ += 4 * kPartWork * std::ssize(parts_);
}

bool BoltzmannSampler::is_clique(Size size) const {
  switch (table_.touching()) {
    case Touching::kNone: return size.rows <= 2 && size.columns <= 2;
    case Touching::kCorners: return size.area() <= 2;
    case Touching::kAny: break;
  }
  return size.area() == 1;
}

// `clusters` are those whose first hit is in the area.
int BoltzmannSampler::add_part(Area area, const std::vector<int>& clusters) {
  const auto add = [&](Kind kind, int first = 0, int second = 0) {
    parts_.push_back({kind, area, first, second});
    return static_cast<int>(parts_.size()) - 1;
  };
  const bool meets_corner = corner_.contains(area.first);
  const bool is_in_corner = meets_corner && area.size.area() <= corner_.size.area();
  if (clusters.empty()) {
    if (is_in_corner) return kNoPart;
    if (!meets_corner) {
      if (is_clique(area.size)) return add(Kind::kClique);
      if (tickets_end_.back() <= kUnitTickets / 2 / area.size.area()) return add(Kind::kSparse);
    }
  } else if (area.size.area() == 1) {
    return add(Kind::kCluster, clusters.front());
  }

  const std::array<Area, 2> halves = area.halves();
  std::array<std::vector<int>, 2> shares;
  for (const int cluster : clusters) {
    const Cell hit = table_.cell_at(clusters_[cluster].first_hit());
    shares[halves[0].contains(hit) ? 0 : 1].push_back(cluster);
  }
  const int first = add_part(halves[0], shares[0]);
  const int second = add_part(halves[1], shares[1]);
  if (first == kNoPart || second == kNoPart) return std::max(first, second);
  return add(Kind::kHalves, first, second);
}

bool BoltzmannSampler::sample(Random& random, std::int64_t max_work) {
  max_work_ = max_work;
  ships_.clear();
  return root_ == kNoPart || sample_part(parts_[root_], random);
}

// Appends the part's ships. Each case is rejection sampling.
bool BoltzmannSampler::sample_part(const Part& part, Random& random) {
  const std::size_t first = ships_.size();
  for (; (work_ += kPartWork) <= max_work_; ships_.resize(first)) {
    switch (part.kind) {
      case Kind::kHalves: {
        if (!sample_part(parts_[part.first], random)) return false;
        const std::size_t middle = ships_.size();
        if (!sample_part(parts_[part.second], random)) return false;
        if (are_apart(first, middle)) return true;
        break;
      }
      case Kind::kCluster:
        if (clusters_[part.first].try_cover(random, ships_) && have_no_clash(first)) return true;
        break;
      case Kind::kClique:
        if (try_clique(part.area, random)) return true;
        break;
      case Kind::kSparse:
        if (try_sparse(part.area, random) && have_no_clash(first)) return true;
        break;
    }
  }
  return false;
}

// No ship has the weight 1, and one ship has its own.
bool BoltzmannSampler::try_clique(Area area, Random& random) {
  const std::uint64_t tickets = tickets_end_.back() * area.size.area();
  const std::uint64_t ticket = uniform_below(tickets + kUnitTickets, random);
  if (ticket >= tickets) return true;
  const BerthId berth = free_berth(area, ticket);
  if (berth != kNoBerth) ships_.push_back(berth);
  return berth != kNoBerth;
}

// Each draw is a berth, with its weight as the odds, or else the end. The k-th ship is kept with
// the odds 1/k, as a set of k ships can be drawn in k! orders.
bool BoltzmannSampler::try_sparse(Area area, Random& random) {
  const std::uint64_t tickets = tickets_end_.back() * area.size.area();
  for (int ships = 1;; ++ships) {
    const std::uint64_t ticket = random.next() >> 32;
    const BerthId berth = ticket < tickets ? free_berth(area, ticket) : kNoBerth;
    if (berth == kNoBerth) return true;
    if (ships > 1 && uniform_below(ships, random) != 0) return false;
    ships_.push_back(berth);
  }
}

// The berth that holds the ticket, unless there is none or it covers a hit.
BerthId BoltzmannSampler::free_berth(Area area, std::uint64_t ticket) const {
  const Cell anchor =
      area.first + area.size.cell_at(static_cast<int>(ticket / tickets_end_.back()));
  const auto orientation = std::ranges::upper_bound(tickets_end_, ticket % tickets_end_.back());
  const BerthId berth = table_.berth_at(static_cast<int>(orientation - tickets_end_.begin()),
                                        table_.index_of(anchor));
  return berth != kNoBerth && table_.hits_under(berth) == 0 ? berth : kNoBerth;
}

// Whether no ship from `first` to `middle` clashes with a later one.
bool BoltzmannSampler::are_apart(std::size_t first, std::size_t middle) {
  if (first == middle || middle == ships_.size()) return true;
  board_.clear();
  for (std::size_t ship = first; ship < middle; ++ship) {
    board_.push(ships_[ship]);
    work_ += table_.work_of(ships_[ship]);
  }
  return std::ranges::all_of(std::span(ships_).subspan(middle),
                             [&](BerthId berth) { return board_.fits(berth); });
}

bool BoltzmannSampler::have_no_clash(std::size_t first) {
  if (ships_.size() < first + 2) return true;
  board_.clear();
  for (const BerthId berth : std::span(ships_).subspan(first)) {
    if (!board_.fits(berth)) return false;
    board_.push(berth);
    work_ += table_.work_of(berth);
  }
  return true;
}

}  // namespace seabattle::sampling
