#include "engine/frontier/half_sweeps.hpp"

#include <bit>

#include "engine/frontier/precision.hpp"
#include "engine/frontier/sweep.hpp"

namespace seabattle::frontier {
namespace {

// A sweep stops at this count. One step seldom multiplies it by four and sets the top bit.
constexpr std::uint32_t kNarrowLimit = 1U << 29;
constexpr std::uint32_t kTopBit = 1U << 31;

// The sum of arrive × finish over rows of `width` counts.
template <class Finish>
[[gnu::noinline]] std::uint64_t join_rows(const std::byte* arrive, const std::byte* finish,
                                          std::uint32_t rows, int width) {
  std::uint64_t paths = 0;
  for (std::uint32_t row = 0; row < rows; ++row) {
    for (int i = 0; i < width; ++i) {
      paths += std::uint64_t{load<std::uint32_t>(arrive + i * sizeof(std::uint32_t))} *
               load<Finish>(finish + i * sizeof(Finish));
    }
    arrive += row_bytes(width, sizeof(std::uint32_t));
    finish += row_bytes(width, sizeof(Finish));
  }
  return paths;
}

// Where the sweeps meet, both hold the groups that an edge from before that slot leads to. The ways
// to arrive count only such edges, and each path has exactly one.
std::uint64_t join(const Sweep& arrive, const Sweep& finish, int width) {
  const std::vector<Group>& groups = arrive.schedule().graph->groups;
  const auto join_one = finish.arithmetic().bytes() == sizeof(std::uint32_t)
                            ? join_rows<std::uint32_t>
                            : join_rows<std::uint64_t>;
  std::uint64_t paths = 0;
  for (GroupId group = 0; group < groups.size(); ++group) {
    if (!arrive.schedule().is_live(groups[group], arrive.steps_done())) continue;
    paths += join_one(arrive.counts(group).data(), finish.counts(group).data(), groups[group].rows,
                      width);
  }
  return paths;
}

// Advances the two sweeps while their counts fit.
class NarrowHalves {
 public:
  NarrowHalves(const Graph& graph, const RowLayout& layout, void (Sweep::*advance)(),
               const Progress& progress)
      : narrow_(narrow_arithmetic(layout, sum_bits_)),
        arrive_(graph, layout, *narrow_, Direction::kForward),
        finish_(graph, layout, *narrow_, Direction::kBackward) {
    for (Sweep* const sweep : {&finish_, &arrive_}) {
      for (sum_bits_ = 0; !have_met() && sum_bits_ < kNarrowLimit;) {
        (sweep->*advance)();
        progress(static_cast<double>(arrive_.steps_done() + finish_.steps_done()) /
                 finish_.schedule().steps());
      }
      if (!are_exact()) return;
    }
  }

  [[nodiscard]] bool are_exact() const { return sum_bits_ < kTopBit; }
  [[nodiscard]] bool have_met() const { return arrive_.steps_done() == finish_.steps_left(); }
  [[nodiscard]] const Sweep& arrive() const { return arrive_; }
  [[nodiscard]] const Sweep& finish() const { return finish_; }

 private:
  std::uint32_t sum_bits_ = 0;
  std::unique_ptr<Arithmetic> narrow_;
  Sweep arrive_;
  Sweep finish_;
};

}  // namespace

std::optional<std::uint64_t> count_by_halves(const Graph& graph, const RowLayout& layout,
                                             const Progress& progress) {
  const NarrowHalves halves(graph, layout, &Sweep::advance, progress);
  if (!halves.are_exact()) return std::nullopt;
  const Sweep& arrive = halves.arrive();
  if (halves.have_met()) return join(arrive, halves.finish(), layout.width);

  const auto words = word_arithmetic(layout);
  Sweep finish = halves.finish().widened<std::uint64_t>(*words);
  while (finish.steps_left() > arrive.steps_done()) {
    finish.advance();
    progress(static_cast<double>(arrive.steps_done() + finish.steps_done()) /
             finish.schedule().steps());
  }
  return join(arrive, finish, layout.width);
}

std::optional<BerthCounts> count_uses_by_halves(const Graph& graph, const RowLayout& layout,
                                                int berths, const Progress& progress) {
  constexpr double kNarrowShare = 0.3;
  const NarrowHalves halves(graph, layout, &Sweep::advance_keeping,
                            [&](double done) { progress(kNarrowShare * done); });
  if (!halves.are_exact() || !halves.have_met()) return std::nullopt;
  const std::uint64_t total = join(halves.arrive(), halves.finish(), layout.width);
  if (std::bit_width(total) > kDoubleBits) return std::nullopt;

  BerthCounts counts{BigCount(total), std::vector<BigCount>(berths)};
  const auto floating = floating_by_narrow_arithmetic(layout);
  int steps_done = 0;
  const auto cross_other_half = [&](const Sweep& half, const Sweep& other) {
    for (Sweep sweep = half.widened<double>(*floating); sweep.steps_left() > 0;) {
      sweep.advance_counting_uses(other, counts.uses);
      progress(kNarrowShare + (1 - kNarrowShare) * ++steps_done / sweep.schedule().steps());
    }
  };
  cross_other_half(halves.arrive(), halves.finish());
  cross_other_half(halves.finish(), halves.arrive());
  return counts;
}

}  // namespace seabattle::frontier
