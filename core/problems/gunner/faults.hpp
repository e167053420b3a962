// The referee's faults, as verdicts and messages.
#pragma once

#include <optional>

#include "judge/verdict.hpp"
#include "problems/gunner/referee.hpp"

namespace seabattle::gunner {

// The fault that fails the program. Output after the last win harms nothing, so it is none.
const Fault* find_failure(const Referee& referee);

// Whether the fault is a shot at `fault.cell`.
inline bool is_illegal_shot(const Fault& fault) {
  return fault.kind == Fault::Kind::kOffBoard || fault.kind == Fault::Kind::kRepeated;
}

// For kRepeated, the index of the game's earlier shot at that cell.
std::optional<int> repeated_shot(const Referee& referee, const Fault& fault);

// WA or PE, and why.
CheckResult judge_fault(const Referee& referee, const Fault& fault);

}  // namespace seabattle::gunner
