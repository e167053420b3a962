#include "judge/dialogue.hpp"

#include <algorithm>

namespace seabattle {
namespace {

// Removes the first line from `text`, and returns it with its end.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size()) + 1);
  text.remove_prefix(line.size());
  return line;
}

void add_lines(std::vector<DialogueLine>& lines, bool is_judge, std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    lines.push_back({is_judge, std::string(line.substr(0, line.find_last_not_of("\r\n") + 1))});
  }
}

}  // namespace

std::vector<DialogueLine> replay_dialogue(Interactor& interactor, std::string_view output,
                                          std::size_t max_lines) {
  std::vector<DialogueLine> lines;
  add_lines(lines, /*is_judge=*/true, interactor.opening());
  while (!output.empty() && lines.size() < max_lines &&
         interactor.state() != Interactor::State::kFailed) {
    const std::string_view line = take_line(output);
    add_lines(lines, /*is_judge=*/false, line);
    add_lines(lines, /*is_judge=*/true, interactor.feed(line));
  }
  lines.resize(std::min(lines.size(), max_lines));
  return lines;
}

}  // namespace seabattle
