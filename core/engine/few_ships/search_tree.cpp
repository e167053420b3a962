#include "engine/few_ships/search_tree.hpp"

namespace seabattle::few_ships {

SearchTree::SearchTree(const Puzzle& puzzle, Conflicts& conflicts)
    : puzzle_(puzzle),
      conflicts_(conflicts),
      ships_(puzzle.ships()),
      bare_cells_(static_cast<int>(puzzle.required_cells().size())),
      covered_(puzzle.size().area()),
      open_(ships_ + 1),
      children_(ships_ + 1) {
  for (int squadron = 0; squadron < puzzle.squadrons(); ++squadron) {
    left_.push_back(puzzle.fleet()[squadron].ships);
    first_word_.push_back(first_word_.back() + words_for(puzzle.berths_of(squadron)));
    open_[0].resize(first_word_.back());
    fill_bits(Bits(open_[0]).subspan(first_word_[squadron]), puzzle.berths_of(squadron));
  }
}

std::span<const int> SearchTree::children() {
  std::vector<int>& berths = children_[placed_.size()];
  berths.clear();
  if (bare_cells_ > 0) {
    const auto is_bare = [&](int cell) { return covered_[cell] == 0; };
    const int cell = *std::ranges::find_if(puzzle_.required_cells(), is_bare);
    for (const int berth : conflicts_.covers().of(cell)) {
      const int squadron = puzzle_.squadron_of(berth);
      if (left_[squadron] > 0 && has_bit(open(squadron), berth - puzzle_.first_berth(squadron))) {
        berths.push_back(berth);
      }
    }
    return berths;
  }

  // The squadron with the fewest berths goes first, which leaves the most to the closed form.
  int chosen = -1;
  for (int squadron = 0; squadron < puzzle_.squadrons(); ++squadron) {
    if (left_[squadron] == 0) continue;
    if (chosen < 0 || puzzle_.berths_of(squadron) < puzzle_.berths_of(chosen)) chosen = squadron;
  }
  if (chosen < 0) return berths;
  for_each_bit(open(chosen), [&](int bit) { berths.push_back(puzzle_.first_berth(chosen) + bit); });
  return berths;
}

bool SearchTree::completes(int berth) const {
  int required = 0;
  puzzle_.for_each_cell_of(berth, [&](int cell) { required += puzzle_.is_required(cell) ? 1 : 0; });
  return required == bare_cells_;
}

void SearchTree::enter(int berth) {
  const int squadron = puzzle_.squadron_of(berth);
  const int number = berth - puzzle_.first_berth(squadron);
  std::vector<Word>& next = open_[placed_.size() + 1];
  next = open_[placed_.size()];
  --left_[squadron];
  for (int other = 0; other < puzzle_.squadrons(); ++other) {
    if (left_[other] == 0) continue;
    conflicts_.rivals(squadron, other).remove_from(number, Bits(next).subspan(first_word_[other]));
  }
  if (bare_cells_ == 0) {
    // Equal ships are interchangeable, so the next of them takes a later berth.
    const Bits own = Bits(next).subspan(first_word_[squadron]);
    std::ranges::fill(own.first(number / 64), 0);
    own[number / 64] &= ~Word{0} << number % 64;
  }
  placed_.push_back(berth);
  cover(berth, 1);
}

void SearchTree::leave() {
  cover(placed_.back(), -1);
  ++left_[puzzle_.squadron_of(placed_.back())];
  placed_.pop_back();
}

void SearchTree::cover(int berth, int change) {
  puzzle_.for_each_cell_of(berth, [&](int cell) {
    covered_[cell] = change > 0 ? 1 : 0;
    if (puzzle_.is_required(cell)) bare_cells_ -= change;
  });
}

}  // namespace seabattle::few_ships
