#include "engine/search.hpp"

#include <unordered_set>

#include "engine/methods.hpp"
#include "engine/occupancy.hpp"

namespace seabattle {
namespace {

constexpr std::int64_t kDefaultTries = 6'000'000;

// Uses an explicit stack, as a drawn board may split into a million ships.
class Search {
 public:
  explicit Search(const PlacementModel& model) : model_(model), ships_(model) {
    Budget budget = model.budget();
    if (!model.required_cells().empty()) covers_.emplace(model, budget);
    for (const ShipType& type : model.fleet()) left_.push_back(type.ships);
  }

  SearchResult run(std::int64_t tries) {
    if (!push_choice()) return {model_.to_placement({})};
    while (!choices_.empty()) {
      Choice& choice = choices_.back();
      if (choice.next == choice.end) {
        if (!choice.covering.empty()) dead_ends_.insert(hash_);
        choices_.pop_back();
        if (!choices_.empty()) undo();
        continue;
      }
      if (--tries < 0) return {std::nullopt, true};
      const int index = choice.next++;
      const BerthId berth = choice.covering.empty() ? BerthId{index} : choice.covering[index];
      int& left = left_[model_.type_of(berth)];
      if ((left <= 0 && !model_.any_number()) || !ships_.fits(berth)) continue;
      --left;
      ships_.push(berth);
      hash_ += hash_of(berth);
      if (dead_ends_.contains(hash_)) {
        skipped_ = true;
        undo();
        continue;
      }
      if (!push_choice()) return {model_.to_placement(ships_.berths())};
    }
    // Hashes can collide, so a search that skipped states does not prove that there is no
    // placement.
    return {std::nullopt, skipped_};
  }

 private:
  // The berths yet to try for one ship: places in `covering`, or else berths' own numbers.
  struct Choice {
    std::span<const BerthId> covering;
    int next = 0;
    int end = 0;
    // How many of the required cells are known to be covered.
    std::size_t covered = 0;
  };

  // Zobrist hashing by cell and ship type: the same ships on the same cells, however they are
  // arranged, leave the same subproblem.
  [[nodiscard]] std::uint64_t hash_of(BerthId berth) const {
    std::uint64_t sum = model_.any_number() ? 0 : Random(-1 - model_.type_of(berth)).next();
    model_.for_each_cell_of(berth, [&](int cell) { sum += Random(cell).next(); });
    return sum;
  }

  void undo() {
    hash_ -= hash_of(ships_.berths().back());
    ++left_[model_.type_of(ships_.berths().back())];
    ships_.pop();
  }

  // Returns false if no ship is left to place.
  bool push_choice() {
    const std::vector<int>& required = model_.required_cells();
    std::size_t covered = choices_.empty() ? 0 : choices_.back().covered;
    while (covered < required.size() && ships_.is_shadowed(required[covered])) ++covered;
    if (covers_ && covered < required.size()) {
      const std::span<const BerthId> covering = covers_->of(required[covered]);
      choices_.push_back({covering, 0, static_cast<int>(covering.size()), covered});
      return true;
    }
    if (model_.any_number()) return false;

    for (ShipTypeId type{}; type < model_.type_count(); ++type) {
      if (left_[type] == 0) continue;
      // Equal ships are interchangeable, so each takes a later berth than the one before.
      const bool follows = !choices_.empty() && choices_.back().covering.empty();
      const int first = std::max<int>(model_.first_berth(type), follows ? choices_.back().next : 0);
      choices_.push_back({{}, first, model_.first_berth(type + 1), covered});
      return true;
    }
    return false;
  }

  const PlacementModel& model_;
  std::optional<Covers> covers_;
  Occupancy ships_;
  std::vector<int> left_;
  std::vector<Choice> choices_;
  std::uint64_t hash_ = 0;
  std::unordered_set<std::uint64_t> dead_ends_;
  bool skipped_ = false;
};

}  // namespace

SearchResult search_placement(const PlacementModel& model, std::int64_t extra_tries) {
  if (model.is_infeasible()) return {};
  return Search(model).run(extra_tries + std::int64_t{4} * model.berths());
}

std::optional<Placement> find_placement(const PlacementModel& model, const Progress& progress) {
  SearchResult result = search_placement(model, kDefaultTries);
  if (!result.gave_up) return std::move(result.placement);
  Random random(0);
  for (auto& berths : sample_by_rank(model, random, 1, progress))
    result.placement = model.to_placement(berths);
  return std::move(result.placement);
}

}  // namespace seabattle
