#include "engine/few_ships/conflicts.hpp"

#include "base/merge_sort.hpp"

namespace seabattle::few_ships {

namespace {

// Clashes are numbered along bands of rows, so that those near one ship share a few words.
constexpr int kBandRows = 2;

// The memory of one clash while its table is being built.
constexpr std::int64_t kClashBytes = 48;

struct Clash {
  // The band and the column.
  Cell place;
  int first = 0;
  int second = 0;
};

Cell middle_of(const PlacementModel& model, BerthId berth) {
  Cell sum;
  int cells = 0;
  model.for_each_cell_of(berth, [&](int cell) {
    sum = sum + model.size().cell_at(cell);
    ++cells;
  });
  return {sum.row / cells, sum.column / cells};
}

}  // namespace

Conflicts::Conflicts(const PlacementModel& model, Budget budget)
    : model_(model),
      budget_(budget),
      conflicting_(static_cast<std::size_t>(model.type_count()) * model.type_count()) {}

const Covers& Conflicts::covers() { return covers_ ? *covers_ : covers_.emplace(model_, budget_); }

const SparseSets& Conflicts::make_conflicting(ShipTypeId from, ShipTypeId to) {
  const Covers& covering = covers();
  auto table = std::make_unique<SparseSets>(model_.berths_of(to));
  const BerthId first = model_.first_berth(to);
  const BerthId end = model_.first_berth(to + 1);
  for (BerthId berth = model_.first_berth(from); berth < model_.first_berth(from + 1); ++berth) {
    model_.for_each_shadow_cell(berth, [&](int cell) {
      for (const BerthId other : covering.of(cell)) {
        if (other >= first && other < end) table->add(other - first);
      }
    });
    table->close(budget_);
  }
  return *(conflicting_[from * model_.type_count() + to] = std::move(table));
}

Clashes& Conflicts::clashes(ShipTypeId first, ShipTypeId second) {
  if (const auto known = clashes_.find({first, second}); known != clashes_.end()) {
    return known->second;
  }
  std::vector<Clash> all;
  const SparseSets& in_shadow = conflicting(first, second);
  for (int offset = 0; offset < model_.berths_of(first); ++offset) {
    const Cell middle = middle_of(model_, model_.first_berth(first) + offset);
    in_shadow.for_each_in(offset, [&](int other) {
      if (first == second && other <= offset) return;
      budget_.charge(kClashBytes);
      const Cell sum = middle + middle_of(model_, model_.first_berth(second) + other);
      all.push_back({{sum.row / (2 * kBandRows), sum.column}, offset, other});
    });
  }
  merge_sort(all, [](const Clash& a, const Clash& b) { return a.place < b.place; });

  std::vector<std::vector<int>> of_first(model_.berths_of(first));
  std::vector<std::vector<int>> of_second(model_.berths_of(second));
  int count = 0;
  for (const Clash& clash : all) {
    of_first[clash.first].push_back(count);
    of_second[clash.second].push_back(count++);
  }

  const auto to_sets = [&](const std::vector<std::vector<int>>& lists) {
    SparseSets sets(count);
    for (const std::vector<int>& list : lists) {
      for (const int clash : list) sets.add(clash);
      sets.close(budget_);
    }
    return sets;
  };
  Clashes made{count, to_sets(of_first), to_sets(of_second), {}};
  budget_.refund(kClashBytes * count);
  return clashes_.emplace(std::pair(first, second), std::move(made)).first->second;
}

const SparseSets& Conflicts::removed_clashes(ShipTypeId first, ShipTypeId second, ShipTypeId by) {
  Clashes& all = clashes(first, second);
  if (const auto known = all.removed_by.find(by); known != all.removed_by.end()) {
    return known->second;
  }
  SparseSets sets(all.count);
  const auto add_clashes = [&](int offset, ShipTypeId type, const SparseSets& of_berth) {
    conflicting(by, type).for_each_in(offset, [&](int other) {
      for (const SparseSets::Piece& piece : of_berth[other]) sets.add(piece);
    });
  };
  for (int offset = 0; offset < model_.berths_of(by); ++offset) {
    add_clashes(offset, first, all.of_first);
    add_clashes(offset, second, all.of_second);
    sets.close(budget_);
  }
  return all.removed_by.emplace(by, std::move(sets)).first->second;
}

}  // namespace seabattle::few_ships
