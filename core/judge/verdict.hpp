#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace seabattle {

// kFail blames the input or the jury, not the contestant.
enum class Verdict : std::uint8_t { kOk, kWrongAnswer, kPresentationError, kFail };

constexpr std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 4> kNames{"OK", "WA", "PE", "FAIL"};
  return kNames[static_cast<std::size_t>(verdict)];
}

}  // namespace seabattle
