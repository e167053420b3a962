#include "cli/interactive_run.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "judge/rules.hpp"

namespace seabattle::cli {
namespace {

constexpr std::chrono::milliseconds kNoWait{0};
constexpr std::chrono::milliseconds kShortWait{1};
// How often a silent program's threads are looked at.
constexpr std::chrono::milliseconds kSilenceStep{100};
constexpr std::chrono::seconds kProbingTime{3};

std::ptrdiff_t count_words(const std::string& text) {
  std::istringstream words(text);
  return std::distance(std::istream_iterator<std::string>(words), {});
}

}  // namespace

InteractiveRun::InteractiveRun(Interactor& interactor, const Launcher& launcher,
                               const RunFolder& folder, const BlockedSignals& interruption)
    : interactor_(interactor),
      launcher_(launcher),
      folder_(folder),
      interruption_(interruption),
      pipes_(folder.standard_input(), folder.standard_output()) {}

Execution InteractiveRun::watch(Seconds time_limit) {
  const auto started = last_output_ = Clock::now();
  Execution execution;
  execution.end = exchange(execution.output, time_limit);
  execution.time = Clock::now() - started;
  // Before any probe, which may make the program fail in a way of its own.
  execution.errors = folder_.errors();
  if (execution.end == Execution::End::kWaiting &&
      (interactor_.state() == Interactor::State::kInsideMove || holds_back_moves())) {
    execution.end = Execution::End::kUnflushed;
  }
  if (execution.end == Execution::End::kTimeLimit && !interactor_.is_over() &&
      activity() != Activity::kRunning) {
    execution.idle_time = Clock::now() - last_output_;
  }
  return execution;
}

Execution::End InteractiveRun::exchange(std::string& output, Seconds time_limit) {
  const auto started = Clock::now();
  auto last_look = started;
  pipes_.send(interactor_.opening());
  while (!interruption_.has_arrived()) {
    // Both are asked before the read, which then finds all that the program had written.
    const bool has_ended = launcher_.wait(kNoWait);
    bool is_blocked = false;
    if (Clock::now() - std::max(last_look, last_output_) > kSilenceStep) {
      is_blocked =
          !interactor_.is_over() && activity() == Activity::kBlockedOnInput && !pipes_.has_unsent();
      last_look = Clock::now();
    }

    const std::string bytes = pipes_.receive(kShortWait);
    if (bytes.empty() && has_ended) break;
    if (bytes.empty() && is_blocked) return Execution::End::kWaiting;
    if (!bytes.empty()) last_output_ = Clock::now();
    if (output.size() + bytes.size() > judge_rules::kOutputBytes) {
      return Execution::End::kOutputLimit;
    }
    output += bytes;
    pipes_.send(interactor_.feed(bytes));
    if (interactor_.state() == Interactor::State::kFailed) return Execution::End::kStopped;
    if (interactor_.state() == Interactor::State::kComplete) pipes_.close_input();

    if (Clock::now() - started > time_limit) return Execution::End::kTimeLimit;
    folder_.drop_long_errors();
  }
  return Execution::End::kExit;
}

Activity InteractiveRun::activity() const {
  return find_activity(launcher_.helper(), folder_.standard_input());
}

// A blocked program's buffer cannot be seen, so it is given made-up replies, one at a time. If it
// does not flush, its moves come all at once, when it exits or its buffer is full. If it only reads
// too much, they come singly or not at all. The verdict is the same; this chooses the advice.
bool InteractiveRun::holds_back_moves() {
  const auto deadline = Clock::now() + kProbingTime;
  const Interactor::Probe probe = interactor_.probe();
  for (int sent = 0; sent < probe.times; ++sent) {
    pipes_.send(probe.reply);
    const std::optional<std::string> moves = receive_until_blocked(deadline);
    if (!moves) return false;
    if (const auto words = count_words(*moves); words > 0) {
      return words > probe.words_in_move || launcher_.wait(kNoWait);
    }
  }
  return false;
}

// What the program prints before it blocks again or exits. Nothing if it does neither in time.
std::optional<std::string> InteractiveRun::receive_until_blocked(Clock::time_point deadline) {
  std::string text;
  while (Clock::now() < deadline && text.size() < judge_rules::kOutputBytes &&
         !interruption_.has_arrived()) {
    const bool is_still = launcher_.wait(kShortWait) || activity() == Activity::kBlockedOnInput;
    const std::string bytes = pipes_.receive(kNoWait);
    if (is_still && bytes.empty()) return text;
    text += bytes;
    folder_.drop_long_errors();
  }
  return std::nullopt;
}

}  // namespace seabattle::cli
