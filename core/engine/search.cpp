#include "engine/search.hpp"

#include <unordered_set>

#include "engine/methods.hpp"
#include "engine/occupancy.hpp"

namespace seabattle {
namespace {

constexpr std::int64_t kUsualPatience = 6'000'000;

// With a stack of its own, as a drawn board may split into a million ships.
class Search {
 public:
  explicit Search(const Puzzle& puzzle) : puzzle_(puzzle), ships_(puzzle) {
    Budget budget = puzzle.budget();
    if (!puzzle.required_cells().empty()) covers_.emplace(puzzle, budget);
    for (const Squadron& squadron : puzzle.fleet()) left_.push_back(squadron.ships);
  }

  SearchResult run(std::int64_t tries) {
    if (!open_choice()) return {puzzle_.to_placement({})};
    while (!choices_.empty()) {
      Choice& choice = choices_.back();
      if (choice.next == choice.end) {
        if (!choice.covering.empty()) dead_ends_.insert(fingerprint_);
        choices_.pop_back();
        if (!choices_.empty()) take_back();
        continue;
      }
      if (--tries < 0) return {std::nullopt, true};
      const int berth = choice.covering.empty() ? choice.next++ : choice.covering[choice.next++];
      int& left = left_[puzzle_.squadron_of(berth)];
      if ((left <= 0 && !puzzle_.any_number()) || !ships_.fits(berth)) continue;
      --left;
      ships_.push(berth);
      fingerprint_ += fingerprint_of(berth);
      if (dead_ends_.contains(fingerprint_)) {
        skipped_ = true;
        take_back();
        continue;
      }
      if (!open_choice()) return {puzzle_.to_placement(ships_.berths())};
    }
    // Two states might share a fingerprint, so a search that skipped some has proved nothing.
    return {std::nullopt, skipped_};
  }

 private:
  // The berths yet to try for one ship: places in `covering`, or else berths' own numbers.
  struct Choice {
    std::span<const int> covering;
    int next = 0;
    int end = 0;
    // How many of the required cells are known to be covered.
    std::size_t covered = 0;
  };

  // Different ships on the same cells leave the same task, and their fingerprints add up alike.
  [[nodiscard]] std::uint64_t fingerprint_of(int berth) const {
    std::uint64_t sum = puzzle_.any_number() ? 0 : Random(-1 - puzzle_.squadron_of(berth)).next();
    puzzle_.for_each_cell_of(berth, [&](int cell) { sum += Random(cell).next(); });
    return sum;
  }

  void take_back() {
    fingerprint_ -= fingerprint_of(ships_.berths().back());
    ++left_[puzzle_.squadron_of(ships_.berths().back())];
    ships_.pop();
  }

  // Says whether there was a ship left to choose a berth for.
  bool open_choice() {
    const std::vector<int>& required = puzzle_.required_cells();
    std::size_t covered = choices_.empty() ? 0 : choices_.back().covered;
    while (covered < required.size() && ships_.is_shadowed(required[covered])) ++covered;
    if (covers_ && covered < required.size()) {
      const std::span<const int> covering = covers_->of(required[covered]);
      choices_.push_back({covering, 0, static_cast<int>(covering.size()), covered});
      return true;
    }
    if (puzzle_.any_number()) return false;

    for (int squadron = 0; squadron < puzzle_.squadrons(); ++squadron) {
      if (left_[squadron] == 0) continue;
      // Equal ships are interchangeable, so each takes a later berth than the one before.
      const bool follows = !choices_.empty() && choices_.back().covering.empty();
      const int first = std::max(puzzle_.first_berth(squadron), follows ? choices_.back().next : 0);
      choices_.push_back({{}, first, puzzle_.first_berth(squadron + 1), covered});
      return true;
    }
    return false;
  }

  const Puzzle& puzzle_;
  std::optional<Covers> covers_;
  Occupancy ships_;
  std::vector<int> left_;
  std::vector<Choice> choices_;
  std::uint64_t fingerprint_ = 0;
  std::unordered_set<std::uint64_t> dead_ends_;
  bool skipped_ = false;
};

}  // namespace

SearchResult search_placement(const Puzzle& puzzle, std::int64_t patience) {
  if (puzzle.is_hopeless()) return {};
  return Search(puzzle).run(patience + std::int64_t{4} * puzzle.berths());
}

std::optional<Placement> find_placement(const Puzzle& puzzle, const Progress& progress) {
  SearchResult result = search_placement(puzzle, kUsualPatience);
  if (!result.gave_up) return std::move(result.placement);
  ask_counter(puzzle, progress, [&](Counter& counter) {
    Random random(0);
    for (auto& berths : counter.deal(random, 1)) result.placement = puzzle.to_placement(berths);
  });
  return std::move(result.placement);
}

}  // namespace seabattle
