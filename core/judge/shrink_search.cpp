#include "judge/shrink_search.hpp"

#include <stdexcept>
#include <utility>

#include "judge/rules.hpp"

namespace seabattle {
namespace {

void choose_candidate(ShrinkState& state, const std::string& input, int from,
                      const NextCandidate& next, double now) {
  state.candidate = next(input, from);
  if (!state.candidate && std::exchange(state.pass_improved, false)) {
    state.candidate = next(input, 0);
  }
  state.is_minimal = !state.candidate;
  if (state.runs >= judge_rules::kShrinkRuns || now > state.deadline) state.candidate.reset();
}

}  // namespace

ShrinkState start_shrinking(const std::string& original, const NextCandidate& next, double now) {
  ShrinkState state;
  state.deadline = now + judge_rules::kShrinkSeconds;
  choose_candidate(state, original, 0, next, now);
  return state;
}

void continue_shrinking(ShrinkState& state, bool candidate_failed, const std::string& original,
                        const NextCandidate& next, double now) {
  if (!state.candidate) throw std::invalid_argument("Shrinking has ended.");
  ++state.runs;
  // A change that worked often works again, so its index is tried once more.
  const int from = state.candidate->index + (candidate_failed ? 0 : 1);
  if (candidate_failed) {
    state.best = std::move(state.candidate->input);
    state.pass_improved = true;
  }
  choose_candidate(state, state.best ? *state.best : original, from, next, now);
}

}  // namespace seabattle
