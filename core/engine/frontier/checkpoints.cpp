#include "engine/frontier/checkpoints.hpp"

#include <algorithm>
#include <utility>

#include "base/binary_search.hpp"

namespace seabattle::frontier {
namespace {

// A sweep has a vector for each group of the graph, held or not.
constexpr std::int64_t kVectorHeaderBytes = 12;
// With room for fewer peaks than this, a nested checkpoint leaves too little for the stretches.
constexpr int kPeaksToNest = 3;

}  // namespace

SweepMemory::SweepMemory(const Schedule& schedule, std::size_t row_bytes) {
  const std::vector<Group>& groups = schedule.graph->groups;
  const auto bytes_of = [&](const std::vector<GroupId>& ids) {
    std::int64_t bytes = 0;
    for (const GroupId id : ids) {
      bytes += std::int64_t{groups[id].rows} * static_cast<std::int64_t>(row_bytes) +
               std::int64_t{kVectorBytes};
    }
    return bytes;
  };
  allocated_.push_back(kVectorHeaderBytes * std::ssize(groups) +
                       bytes_of(schedule.held_at_first()));
  peak_ = held(0);
  for (int step = 0; step < schedule.steps(); ++step) {
    allocated_.push_back(allocated_.back() + bytes_of(schedule.first_needed(step)));
    released_.push_back(released_.back() + bytes_of(schedule.last_needed(step)));
    peak_ = std::max(peak_, keeping(step, step + 1));
  }
}

double SweepMemory::share(int begin, int end) const {
  return static_cast<double>(allocated_[end] - allocated_[begin]) /
         static_cast<double>(std::max<std::int64_t>(allocated_.back() - allocated_.front(), 1));
}

Reversal::Reversal(SweepMemory memory, std::int64_t bytes) : memory_(std::move(memory)) {
  const int steps = memory_.steps();
  if (std::min(memory_.keeping(0, steps), memory_.held(0) + memory_.peak()) > bytes)
    throw TooLarge();
  plan(0, steps, bytes);
  for (const Stretch& stretch : stretches_) sweeps_ += memory_.share(stretch.begin, stretch.end);
}

// `bytes` includes the checkpoint at `begin`. Either all fits, or that checkpoint and the peak do.
void Reversal::plan(int begin, int end, std::int64_t bytes) {
  const std::int64_t spare = bytes - memory_.held(begin);
  const bool may_nest = spare >= kPeaksToNest * memory_.peak();
  while (memory_.keeping(begin, end) > bytes) {
    // The last stretch that fits, or the second half if that is longer and can be split in turn.
    const auto is_too_early = [&](std::int64_t candidate) {
      const int step = static_cast<int>(candidate);
      const bool is_past_half = memory_.share(begin, step) >= memory_.share(step, end);
      return memory_.keeping(step, end) > spare && !(may_nest && is_past_half);
    };
    const int middle = static_cast<int>(last_true(begin, end - 1, is_too_early)) + 1;
    stretches_.push_back({begin, middle, false});
    plan(middle, end, spare);
    end = middle;
  }
  stretches_.push_back({begin, end, true});
}

void Reversal::run(Sweep start, const std::function<bool(const Sweep&, int)>& visit,
                   const Progress& progress) const {
  // A visit counts as much as a step.
  double done = 0;
  const auto report = [&](int step) {
    progress((done += memory_.share(step, step + 1)) / (sweeps_ + 1));
  };
  std::vector<Sweep> checkpoints;
  checkpoints.push_back(std::move(start));
  for (const auto [begin, end, is_visited] : stretches_) {
    if (!is_visited) checkpoints.push_back(checkpoints.back());
    Sweep& sweep = checkpoints.back();
    for (int step = begin; step < end; report(step++)) {
      if (is_visited) {
        sweep.advance_keeping();
      } else {
        sweep.advance();
      }
    }
    if (!is_visited) continue;
    for (int step = end - 1; step >= begin; report(step--)) {
      if (!visit(sweep, step)) return;
    }
    checkpoints.pop_back();
  }
}

}  // namespace seabattle::frontier
