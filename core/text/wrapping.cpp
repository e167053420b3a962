#include "text/wrapping.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/scanner.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kTitleSkipped{"title-skipped", "The title “{title}” was skipped."};
constexpr MessageTemplate kFenceSkipped{"fence-skipped",
                                        "The code fence around the text was skipped."};

// The words of titles on judges' sites. A number after one of kSampleWords is part of the title.
constexpr auto kTitleWords = std::to_array<std::string_view>({
    "input",       "input.txt", "stdin",   "standard", "data",      "входные", "входной",
    "исходные",    "данные",    "входных", "данных",   "файл",      "вход",    "ввод",
    "стандартный", "кіріс",     "енгізу",  "деректер", "деректері",
});
constexpr auto kSampleWords =
    std::to_array<std::string_view>({"sample", "example", "пример", "мысал"});
// The label of the button beside a title is copied with it, often with no space between.
constexpr auto kButtonLabels = std::to_array<std::string_view>({"copy", "скопировать"});

enum class Word : std::uint8_t { kOther, kTitle, kSample };

Word classify(const Token& token) {
  constexpr std::size_t kLongestWord = 60;
  if (token.text.size() > kLongestWord) return Word::kOther;
  std::string word;
  for (std::size_t at = 0; at < token.text.size();) {
    const char32_t symbol = next_code_point(token.text, at);
    if (symbol != ':' && !is_invisible(symbol)) append_utf8(word, lower_case(symbol));
  }
  for (const std::string_view label : kButtonLabels) {
    if (word == label) return Word::kTitle;
    if (word.ends_with(label)) word.resize(word.size() - label.size());
  }
  if (std::ranges::count(kSampleWords, word) > 0) return Word::kSample;
  return std::ranges::count(kTitleWords, word) > 0 ? Word::kTitle : Word::kOther;
}

// The "#2" of "Input #2", or the "2" of "Sample Input 2". The "2" of "Input: 2" is data.
bool is_title_number(const Token& token, const Token& next, bool of_sample) {
  if (token.starts_line) return false;
  if (token.text.starts_with('#') || token.text.starts_with("№")) {
    return token.text.find_first_of("0123456789") != std::string_view::npos;
  }
  return of_sample && token.looks_like_number() && token.text.size() <= 3 && next &&
         (next.starts_line || classify(next) != Word::kOther);
}

void skip_title(std::string_view text, Content& content, std::vector<Remark>& notes) {
  Scanner scanner(text.substr(0, content.end), content.begin, Separators::kSpacesAndPunctuation);
  const Token first = scanner.next();
  if (classify(first) == Word::kOther) return;
  bool of_sample = false;
  for (Token token = first;; token = scanner.next()) {
    const Word word = classify(token);
    if (word == Word::kOther && !is_title_number(token, scanner.peek(), of_sample)) break;
    // A colon closes the title, so a number after it is data.
    of_sample =
        (word == Word::kSample || (of_sample && word == Word::kTitle && !token.starts_line)) &&
        !token.text.ends_with(':');
    content.begin = token.end();
  }
  std::string_view title = text.substr(first.offset, content.begin - first.offset);
  title = title.substr(0, title.find_first_of("\r\n"));
  notes.push_back({kTitleSkipped(excerpt(title)), locate(text, first.offset)});
}

// The "text" of "```text", which is alone on the fence's line. "x+5=7" and "SX-S" there are data.
bool is_language(std::string_view name) {
  return !name.empty() && name.front() >= 'A' && name.front() <= 'z' &&
         name.find_first_of("=.*#`") == std::string_view::npos &&
         name.find_first_not_of("sSxXoO-") != std::string_view::npos;
}

void skip_fence(std::string_view text, Content& content, std::vector<Remark>& notes) {
  Scanner scanner(text, content.begin, Separators::kSpaces);
  const Token opening = scanner.next();
  if (!opening.text.starts_with('`') && !opening.text.starts_with("~~~")) return;
  const char fence = opening.text.front();
  content.begin = std::min(text.find_first_not_of(fence, opening.offset), text.size());

  Token name{text.substr(content.begin, opening.end() - content.begin), content.begin};
  if (!name) name = scanner.next();
  if (!name.starts_line && is_language(name.text) && scanner.peek().starts_line) {
    content.begin = name.end();
  }

  const std::size_t last = text.rfind(fence);
  if (last >= content.begin && !Scanner(text, last + 1, Separators::kSpaces).next()) {
    content.end = last;
    while (content.end > content.begin && text[content.end - 1] == fence) --content.end;
  }
  notes.push_back({kFenceSkipped(), locate(text, opening.offset)});
}

}  // namespace

Content unwrap(std::string_view text, std::vector<Remark>& notes) {
  Content content{0, text.size()};
  skip_title(text, content, notes);
  skip_fence(text, content, notes);
  skip_title(text, content, notes);
  return content;
}

}  // namespace seabattle
