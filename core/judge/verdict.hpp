#pragma once

#include <cstdint>
#include <string_view>

#include "text/error.hpp"

namespace seabattle {

// Of an output. kFail blames the input or the jury, not the contestant.
enum class Verdict : std::uint8_t { kOk, kWrongAnswer, kPresentationError, kFail };

constexpr std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::kOk: return "OK";
    case Verdict::kWrongAnswer: return "WA";
    case Verdict::kPresentationError: return "PE";
    case Verdict::kFail: return "FAIL";
  }
  return {};
}

struct CheckResult {
  Verdict verdict = Verdict::kFail;
  Remark reason;
};

}  // namespace seabattle
