// The arguments that each kind of judge passes to a checker.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/test_files.hpp"

namespace seabattle::cli {

inline constexpr const char* kTestlibCall = "INPUT OUTPUT [ANSWER [REPORT [-appes]]]";
inline constexpr const char* kEjudgeCall = "INPUT OUTPUT [ANSWER] [INFO] [FOLDER FOLDER]";
inline constexpr const char* kIcpcCall = "INPUT ANSWER FEEDBACK_DIR [FLAG…] < OUTPUT";

enum class ReportFormat : std::uint8_t { kReason, kVerdictAndReason, kXml };

struct CheckerFiles {
  std::string input;
  std::string output;
  std::optional<std::string> answer = std::nullopt;
  std::optional<std::string> report = std::nullopt;
  ReportFormat report_format = ReportFormat::kReason;
};

// Whether the next word belongs to this one, as in testlib's `--group 2`.
constexpr bool takes_value(std::string_view word) {
  return word == "--testset" || word == "--group";
}

// Throws FileError if `judge` makes no such call.
CheckerFiles read_checker_call(TestNaming judge, const std::vector<std::string>& words);

}  // namespace seabattle::cli
