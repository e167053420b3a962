// A problem's statement in one language, with no markup yet. It holds nothing secret.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/score.hpp"
#include "judge/test_set.hpp"
#include "variants/texts.hpp"

namespace seabattle::package {

struct Span {
  std::string text;
  bool is_code = false;
};

struct ShipPicture {
  // Empty where any number is allowed.
  std::string count;
  // Of '#' and '.', all of one length.
  std::vector<std::string> rows;
};

// Has spans or ships, never both.
struct Paragraph {
  std::vector<Span> spans;
  std::vector<ShipPicture> ships;
};

// Reads a text's lines, `code` and rows of ships.
std::vector<Paragraph> paragraphs_of(std::string_view text);

// 1500 is "1.5".
std::string seconds_text(int milliseconds, std::string_view point = ".");

struct Statement {
  std::string language;
  // That language's texts, which outlive the statement.
  const variants::Texts* texts = nullptr;
  // Empty outside a contest.
  std::string letter;
  std::string title;
  // With their units.
  std::string time_limit;
  std::string memory_limit;
  std::vector<Paragraph> legend;
  std::vector<Paragraph> input;
  std::vector<Paragraph> output;
  std::vector<Test> samples;
  // Empty for a pass-fail problem.
  std::vector<judging::GroupScore> groups;

  // The text `package.NAME`.
  [[nodiscard]] const std::string& label(std::string_view name) const;
  [[nodiscard]] const std::string& label(const judging::GroupScore& group) const;
};

}  // namespace seabattle::package
