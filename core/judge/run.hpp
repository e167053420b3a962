// One run of a program on one input, and its verdict.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "judge/interactor.hpp"
#include "judge/overflow.hpp"
#include "judge/verdict.hpp"

namespace seabattle {

enum class RunEnd : std::uint8_t {
  kFinished,
  kCrashed,
  kTimeLimit,
  kOutputLimit,
  kMemoryLimit,
  // The stack that the browser can give ran out.
  kStackLimit,
  // Python's own limit on the depth, which is the same on any judge.
  kRecursionLimit,
  // In an interactive problem, it waits for the reply to a move that it has not flushed or ended.
  kUnflushed,
  // In an interactive problem, it reads when no reply is due.
  kWaiting,
};

struct Run {
  RunEnd end = RunEnd::kFinished;
  std::string output;
  // The program needed a feature that the browser lacks.
  bool unsupported = false;
  // The calls that were open at kStackLimit or kRecursionLimit, if that is known.
  std::optional<int> depth = std::nullopt;
};

enum class RunVerdict : std::uint8_t {
  kOk,
  kWrongAnswer,
  kPresentationError,
  kRuntimeError,
  kTimeLimit,
};

constexpr std::string_view name_of(RunVerdict verdict) {
  switch (verdict) {
    case RunVerdict::kOk: return "OK";
    case RunVerdict::kWrongAnswer: return "WA";
    case RunVerdict::kPresentationError: return "PE";
    case RunVerdict::kRuntimeError: return "RE";
    case RunVerdict::kTimeLimit: return "TLE";
  }
  return {};
}

struct RunResult {
  RunVerdict verdict = RunVerdict::kOk;
  // The checker's, if the program finished. kUnflushed and kWaiting have their own.
  std::optional<Remark> reason;
  // Set for kStackLimit and kRecursionLimit.
  std::optional<Overflow> overflow;
  // The browser is to blame, not the student.
  bool is_browser_limit = false;
  // Of an interactive program that is OK.
  int points = 0;
};

using Checker = std::function<CheckResult(std::string input, std::string output)>;

// What the judge needs of an interactive problem, besides its checker.
struct Interaction {
  std::function<std::unique_ptr<Interactor>(const std::string& input)> start;
  // For an output that is OK.
  std::function<int(const std::string& input, std::string_view output)> points;
};

// Throws InputError if the checker finds the input broken.
RunResult judge_run(const Checker& check, std::string input, Run run,
                    const std::optional<Interaction>& interaction = std::nullopt);

}  // namespace seabattle
