#include "cli/terminal.hpp"

#include <algorithm>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

#include "text/decode.hpp"
#include "text/unicode.hpp"

namespace seabattle::cli {
namespace {

constexpr int kMaxColumns = 200;
constexpr std::size_t kMaxLines = 24;
constexpr std::string_view kIndent = "    ";

}  // namespace

std::string escape_for_terminal(std::string bytes) {
  return excerpt(decode(std::move(bytes)), kMaxColumns);
}

std::string quoted_block(std::string bytes, Keep keep) {
  std::istringstream text(decode(std::move(bytes)));
  std::vector<std::string> lines;
  for (std::string line; std::getline(text, line);) lines.push_back(std::move(line));
  if (lines.empty()) lines.emplace_back("(nothing)");
  if (lines.size() > kMaxLines + 1) {
    const std::size_t hidden = lines.size() - kMaxLines;
    const auto first = keep == Keep::kStart ? lines.begin() + kMaxLines : lines.begin();
    *first = '(' + std::to_string(hidden) + " more lines)";
    lines.erase(first + 1, first + static_cast<std::ptrdiff_t>(hidden));
  }

  std::string block;
  for (std::string& line : lines) {
    if (line.ends_with('\r')) line.pop_back();
    std::ranges::replace(line, '\t', ' ');
    block.append(kIndent).append(excerpt(line, kMaxColumns)) += '\n';
  }
  return block;
}

}  // namespace seabattle::cli
