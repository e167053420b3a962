#include "engine/frontier/half_sweeps.hpp"

#include "engine/frontier/sweep.hpp"

namespace seabattle::frontier {
namespace {

// A sweep stops at this count. One step seldom multiplies it by four and sets the top bit.
constexpr std::uint32_t kNarrowLimit = 1U << 29;
constexpr std::uint32_t kTopBit = 1U << 31;

// The sum of arrive × finish over one group. A row's padding is all zeros.
template <class Finish>
[[gnu::noinline]] std::uint64_t join_group(const std::byte* arrive, const std::byte* finish,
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
                            ? join_group<std::uint32_t>
                            : join_group<std::uint64_t>;
  std::uint64_t paths = 0;
  for (GroupId group = 0; group < groups.size(); ++group) {
    if (arrive.counts(group).empty()) continue;
    paths += join_one(arrive.counts(group).data(), finish.counts(group).data(), groups[group].rows,
                      width);
  }
  return paths;
}

}  // namespace

std::optional<std::uint64_t> count_by_halves(const Graph& graph, const RowLayout& layout,
                                             const Progress& progress) {
  std::uint32_t sum_bits = 0;
  const auto narrow = narrow_arithmetic(layout, sum_bits);
  const auto words = word_arithmetic(layout);
  Sweep finish(graph, layout, *narrow, Direction::kBackward);
  Sweep arrive(graph, layout, *narrow, Direction::kForward);
  const auto advance_while_fits = [&](Sweep& sweep) {
    for (sum_bits = 0; arrive.steps_done() < finish.steps_left() && sum_bits < kNarrowLimit;) {
      sweep.advance();
      progress(static_cast<double>(arrive.steps_done() + finish.steps_done()) /
               finish.schedule().steps());
    }
    return sum_bits < kTopBit;
  };

  if (!advance_while_fits(finish) || !advance_while_fits(arrive)) return std::nullopt;
  if (arrive.steps_done() < finish.steps_left()) {
    finish.widen(*words);
    advance_while_fits(finish);
  }
  return join(arrive, finish, layout.width);
}

}  // namespace seabattle::frontier
