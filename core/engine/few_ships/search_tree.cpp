#include "engine/few_ships/search_tree.hpp"

namespace seabattle::few_ships {

SearchTree::SearchTree(const PlacementModel& model, Conflicts& conflicts)
    : model_(model),
      conflicts_(conflicts),
      ships_(model.ships()),
      uncovered_cells_(static_cast<int>(model.required_cells().size())),
      covered_(model.size().area()),
      open_(ships_ + 1),
      children_(ships_ + 1) {
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    left_.push_back(model.fleet()[type].ships);
    first_word_.push_back(first_word_.back() + words_for(model.berths_of(type)));
    open_[0].resize(first_word_.back());
    fill_bits(Bits(open_[0]).subspan(first_word_[type]), model.berths_of(type));
  }
}

std::span<const BerthId> SearchTree::children() {
  std::vector<BerthId>& berths = children_[placed_.size()];
  berths.clear();
  if (uncovered_cells_ > 0) {
    const auto is_uncovered = [&](int cell) { return covered_[cell] == 0; };
    const int cell = *std::ranges::find_if(model_.required_cells(), is_uncovered);
    for (const BerthId berth : conflicts_.covers().of(cell)) {
      const ShipTypeId type = model_.type_of(berth);
      if (left_[type] > 0 && has_bit(open(type), berth - model_.first_berth(type))) {
        berths.push_back(berth);
      }
    }
    return berths;
  }

  // The ship type with the fewest berths goes first, which leaves the most to the closed form.
  constexpr ShipTypeId kNoType{-1};
  ShipTypeId chosen = kNoType;
  for (ShipTypeId type{}; type < model_.type_count(); ++type) {
    if (left_[type] == 0) continue;
    if (chosen == kNoType || model_.berths_of(type) < model_.berths_of(chosen)) chosen = type;
  }
  if (chosen == kNoType) return berths;
  for_each_bit(open(chosen), [&](int bit) { berths.push_back(model_.first_berth(chosen) + bit); });
  return berths;
}

bool SearchTree::completes(BerthId berth) const {
  int required = 0;
  model_.for_each_cell_of(berth, [&](int cell) { required += model_.is_required(cell) ? 1 : 0; });
  return required == uncovered_cells_;
}

void SearchTree::enter(BerthId berth) {
  const ShipTypeId type = model_.type_of(berth);
  const int offset = berth - model_.first_berth(type);
  std::vector<Word>& next = open_[placed_.size() + 1];
  next = open_[placed_.size()];
  --left_[type];
  for (ShipTypeId other{}; other < model_.type_count(); ++other) {
    if (left_[other] == 0) continue;
    conflicts_.conflicting(type, other).remove_from(offset, Bits(next).subspan(first_word_[other]));
  }
  if (uncovered_cells_ == 0) {
    // Equal ships are interchangeable, so the next of them takes a later berth.
    const Bits own = Bits(next).subspan(first_word_[type]);
    std::ranges::fill(own.first(offset / 64), 0);
    own[offset / 64] &= ~Word{0} << offset % 64;
  }
  placed_.push_back(berth);
  cover(berth, 1);
}

void SearchTree::leave() {
  cover(placed_.back(), -1);
  ++left_[model_.type_of(placed_.back())];
  placed_.pop_back();
}

void SearchTree::cover(BerthId berth, int change) {
  model_.for_each_cell_of(berth, [&](int cell) {
    covered_[cell] = change > 0 ? 1 : 0;
    if (model_.is_required(cell)) uncovered_cells_ -= change;
  });
}

}  // namespace seabattle::few_ships
