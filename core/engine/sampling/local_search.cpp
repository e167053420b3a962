#include "engine/sampling/local_search.hpp"

#include <limits>
#include <utility>

#include "engine/sampling/coins.hpp"

namespace seabattle::sampling {
namespace {

// The random berths from which a ship chooses, unless it has fewer.
constexpr int kCandidateBerths = 400;
// The costs of displacing a ship or a cell of it, of shadowing an open cell, and of choosing a
// berth once more.
constexpr int kCellCost = 8;
constexpr int kShadowCost = 2;
constexpr int kRepeatCost = 1;

class LocalSearch {
 public:
  LocalSearch(Layout& layout, Random& random)
      : layout_(layout),
        table_(layout.table()),
        random_(random),
        is_usable_(table_.cells()),
        hit_costs_(table_.cells()),
        repeats_(table_.model().berths()),
        uncovered_(table_.hits()),
        seen_(layout.ships()) {
    const Size size = table_.model().size();
    for_each_cell(size, [&](Cell cell) {
      is_usable_[table_.index_of(cell)] = table_.model().is_usable(size.index_of(cell));
    });
    // The largest is placed first.
    for (int ship = layout.ships(); ship-- > 0;) waiting_.push_back(ship);
  }

  bool run(std::int64_t max_work) {
    while (work_ <= max_work) {
      if (!is_packing_ && work_ > max_work / 4) start_packing();
      if (!uncovered_.empty()) {
        cover_hit();
      } else if (!waiting_.empty()) {
        place_waiting_ship();
      } else {
        return true;
      }
    }
    return false;
  }

 private:
  struct Choice {
    int ship = 0;
    BerthId berth = kNoBerth;
    std::int64_t cost = std::numeric_limits<std::int64_t>::max();
  };

  void start_packing() {
    is_packing_ = true;
    waiting_.clear();
    for (int ship = layout_.ships(); ship-- > 0;) {
      if (is_on_hit(ship)) continue;
      if (layout_.berths()[ship] != kNoBerth) layout_.lift(ship);
      waiting_.push_back(ship);
    }
  }

  [[gnu::noinline]] void cover_hit() {
    std::swap(uncovered_.back(),
              uncovered_[uniform_below(static_cast<int>(uncovered_.size()), random_)]);
    const int hit = uncovered_.back();
    uncovered_.pop_back();
    if (layout_.ship_on(hit) != Layout::kNoShip) return;
    // A hit that is often uncovered costs ever more to uncover, which breaks cycles.
    hit_costs_[hit] += kCellCost;

    table_.list_covers(hit, covers_);
    random_.shuffle(covers_);
    Choice best;
    for (const BerthId berth : covers_) {
      const ShipTypeId type = table_.type_of(berth);
      const int first = layout_.first_ship(type);
      const int ships = layout_.first_ship(type + 1) - first;
      const int start = uniform_below(ships, random_);
      // A ship that lies on no hit, if the type has one.
      int ship = first + start;
      for (int next = 1; next < ships && is_on_hit(ship); ++next) {
        ship = first + (start + next) % ships;
      }
      consider(ship, berth, best);
    }
    apply(best);
  }

  [[nodiscard]] bool is_on_hit(int ship) const {
    const BerthId berth = layout_.berths()[ship];
    return berth != kNoBerth && table_.hits_under(berth) > 0;
  }

  [[gnu::noinline]] void place_waiting_ship() {
    const int ship = waiting_.back();
    waiting_.pop_back();
    if (layout_.berths()[ship] != kNoBerth) return;
    const ShipTypeId type = layout_.type_of(ship);
    Choice best;
    for (int left = std::min(kCandidateBerths, table_.model().berths_of(type)); left > 0; --left) {
      const BerthId berth = table_.random_berth(type, random_);
      if (!is_packing_ && layout_.fits(berth)) return apply({ship, berth});
      consider(ship, berth, best);
    }
    apply(best);
  }

  // The cost of uncovering the berth's hits.
  [[nodiscard]] std::int64_t hit_cost(BerthId berth) const {
    if (berth == kNoBerth || table_.hits_under(berth) == 0) return 0;
    std::int64_t cost = kCellCost * table_.hits_under(berth);
    for (const int step : table_.orientation_of(berth).body) {
      cost += hit_costs_[table_.anchor_of(berth) + step];
    }
    return cost;
  }

  void consider(int ship, BerthId berth, Choice& best) {
    std::int64_t cost =
        kRepeatCost * repeats_[berth] + hit_cost(layout_.berths()[ship]) - hit_cost(berth);
    seen_[ship] = ++visit_;
    for (const int step : table_.orientation_of(berth).shadow) {
      const int cell = table_.anchor_of(berth) + step;
      if (is_packing_ && is_usable_[cell] && !layout_.is_shadowed(cell)) cost += kShadowCost;
      const int other = layout_.ship_on(cell);
      if (other == Layout::kNoShip || std::exchange(seen_[other], visit_) == visit_) continue;
      const BerthId displaced = layout_.berths()[other];
      cost +=
          kCellCost * (1 + std::ssize(table_.orientation_of(displaced).body)) + hit_cost(displaced);
    }
    work_ += 4 * table_.work_of(berth);
    if (cost < best.cost) best = {ship, berth, cost};
  }

  void apply(const Choice& choice) {
    if (layout_.berths()[choice.ship] != kNoBerth) displace(choice.ship);
    for (const int step : table_.orientation_of(choice.berth).shadow) {
      const int other = layout_.ship_on(table_.anchor_of(choice.berth) + step);
      if (other != Layout::kNoShip) displace(other);
    }
    layout_.put(choice.ship, choice.berth);
    ++repeats_[choice.berth];
    work_ += table_.work_of(choice.berth);
  }

  void displace(int ship) {
    const BerthId berth = layout_.berths()[ship];
    for (const int step : table_.orientation_of(berth).body) {
      const int cell = table_.anchor_of(berth) + step;
      if (std::ranges::binary_search(table_.hits(), cell)) uncovered_.push_back(cell);
    }
    layout_.lift(ship);
    waiting_.push_back(ship);
  }

  Layout& layout_;
  const BerthTable& table_;
  Random& random_;
  // Whether ships seek walls and each other. That fits more, but is further from uniform.
  bool is_packing_ = false;
  std::vector<bool> is_usable_;
  std::vector<int> hit_costs_;
  std::vector<int> repeats_;
  // These two may also hold hits and ships that have been dealt with since.
  std::vector<int> uncovered_;
  std::vector<int> waiting_;
  // For each ship, the last visit that counted it.
  std::vector<int> seen_;
  int visit_ = 0;
  std::vector<BerthId> covers_;
  std::int64_t work_ = 0;
};

}  // namespace

bool place_by_local_search(Layout& layout, Random& random, std::int64_t max_work) {
  return LocalSearch(layout, random).run(max_work);
}

}  // namespace seabattle::sampling
