#include "text/wrapping.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "text/scanner.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kTitleSkipped{"title-skipped", "The title “{title}” was skipped."};
constexpr MessageTemplate kFenceSkipped{"fence-skipped",
                                        "The code fence around the text was skipped."};
constexpr MessageTemplate kOutputSkipped{"output-skipped",
                                         "Only the input was read, and not the output after it."};
constexpr MessageTemplate kButtonSkipped{"title-skipped.button",
                                         "The button’s label “{label}” was skipped."};

// The words of titles on judges' sites. A number after one of kSampleWords is part of the title.
constexpr auto kTitleWords = std::to_array<std::string_view>({
    "input",       "input.txt", "stdin",   "standard", "data",      "входные",  "входной",
    "исходные",    "данные",    "входных", "данных",   "файл",      "вход",     "ввод",
    "стандартный", "кіріс",     "енгізу",  "деректер", "деректері", "examples", "samples",
    "примеры",     "мысалдар",  "ввода",   "работы",   "expected",  "№",        "sep=",
});
constexpr auto kSampleWords =
    std::to_array<std::string_view>({"sample", "example", "пример", "мысал"});
// Each of these has one of kHeadingBytes, and so has each button's label.
constexpr auto kOutputWords = std::to_array<std::string_view>({
    "output",
    "output.txt",
    "stdout",
    "answer",
    "result",
    "выходные",
    "выходной",
    "выходных",
    "выход",
    "вывод",
    "вывода",
    "ответ",
    "результат",
    "шығыс",
    "шығару",
    "жауап",
    "жауабы",
});
constexpr std::string_view kHeadingBytes = "uUwp\xD0";
// The label of the button beside a title is copied with it, often with no space between.
constexpr auto kButtonLabels =
    std::to_array<std::string_view>({"copy", "скопировать", "копировать", "көшіру"});

constexpr std::size_t kLongestWord = 60;

enum class Word : std::uint8_t { kOther, kTitle, kSample, kButton, kOutput };

Word classify(const Token& token) {
  if (token.text.size() < 3 || token.text.size() > kLongestWord) return Word::kOther;
  std::string word;
  for (std::size_t at = 0; at < token.text.size();) {
    const char32_t symbol = next_code_point(token.text, at);
    if (symbol != ':' && !is_invisible(symbol)) append_utf8(word, lower_case(symbol));
  }
  for (const std::string_view label : kButtonLabels) {
    if (word == label) return Word::kButton;
    if (word.ends_with(label)) word.resize(word.size() - label.size());
  }
  if (std::ranges::count(kOutputWords, word) > 0) return Word::kOutput;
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

// A judge's table of samples has the headings side by side. The input comes first under them, after
// the sample's number if there is a column for that, and a tab may part it from the output.
void skip_to_first_cell(std::string_view text, std::string_view headings, Content& content) {
  Scanner scanner(text.substr(0, content.end), content.begin, Separators::kSpaces);
  const std::size_t number = headings.find("№");
  if (number != std::string_view::npos &&
      headings.find_first_of("0123456789", number) == std::string_view::npos &&
      scanner.peek().integer()) {
    content.begin = scanner.next().end();
  }
  if (headings.find('\t') != std::string_view::npos) {
    content.end = std::min(content.end, text.find('\t', scanner.next().offset));
  }
  content.output_follows = true;
}

void skip_title(std::string_view text, Content& content, std::vector<Remark>& notes) {
  Scanner scanner(text.substr(0, content.end), content.begin, Separators::kSpacesAndPunctuation);
  const Token first = scanner.next();
  if (classify(first) == Word::kOther || classify(first) == Word::kOutput) return;
  bool of_sample = false;
  std::optional<std::size_t> output;
  for (Token token = first;; token = scanner.next()) {
    const Word word = classify(token);
    if (word == Word::kOther && !is_title_number(token, scanner.peek(), of_sample)) break;
    if (word == Word::kOutput && !output) output = token.offset;
    // A colon closes the title, so a number after it is data.
    of_sample =
        (word == Word::kSample || (of_sample && word != Word::kOther && !token.starts_line)) &&
        !token.text.ends_with(':');
    content.begin = token.end();
  }
  const std::string_view headings = text.substr(first.offset, content.begin - first.offset);
  const std::string_view title = headings.substr(0, headings.find_first_of("\r\n\t"));
  notes.push_back({kTitleSkipped(excerpt(title)), locate(text, first.offset)});
  if (output) {
    skip_to_first_cell(text, headings, content);
    notes.push_back({kOutputSkipped(), locate(text, *output)});
  }
}

// Ends the content at the heading of an output, or at a button's label that closes the text.
std::optional<Remark> cut_output(std::string_view text, Content& content) {
  // A large input has none of these bytes, and is spared a pass over its tokens.
  text = text.substr(0, content.end);
  std::size_t found = std::string_view::npos;
  for (const char byte : kHeadingBytes) found = std::min(found, text.find(byte, content.begin));
  if (found == std::string_view::npos) return std::nullopt;

  Scanner scanner(text, content.begin, Separators::kSpacesAndPunctuation);
  Token heading;
  int lines = 0;
  while (const Token token = scanner.next()) {
    lines += token.starts_line ? 1 : 0;
    const Word word = token.end() + kLongestWord > found ? classify(token) : Word::kOther;
    // What stands before a heading on its line may be markup, as in "## Output", and not cells.
    if (word == Word::kOther)
      heading = {};
    else if (!heading && (token.starts_line || lines == 1))
      heading = token;
    if (heading && (word == Word::kOutput || (word == Word::kButton && !scanner.peek()))) {
      content.end = heading.offset;
      return Remark{word == Word::kOutput ? kOutputSkipped() : kButtonSkipped(excerpt(token.text)),
                    locate(text, heading.offset)};
    }
  }
  return std::nullopt;
}

// The "text" of "```text", which is alone on the fence's line. "x+5=7" and "SX-S" there are data.
bool is_language(std::string_view name) {
  return !name.empty() && name.front() >= 'A' && name.front() <= 'z' &&
         name.find_first_of("=.*#`") == std::string_view::npos &&
         name.find_first_not_of("sSxXoO-") != std::string_view::npos;
}

// Tildes also draw water. They are a fence only if the text has no others but a closing one.
bool is_tilde_fence(const Token& opening, std::string_view text) {
  if (!opening.text.starts_with("~~~")) return false;
  const std::size_t after = text.find_first_not_of('~', opening.offset);
  if (after < opening.end() && !is_language(text.substr(after, opening.end() - after)))
    return false;
  const std::size_t closing = text.find('~', after);
  if (closing == std::string_view::npos) return true;
  const std::size_t end = std::min(text.find_first_not_of('~', closing), text.size());
  return end - closing >= 3 && text.find('~', end) == std::string_view::npos;
}

// Returns the fence's character, or 0 if there is none.
char skip_opening_fence(std::string_view text, Content& content, std::vector<Remark>& notes) {
  Scanner scanner(text, content.begin, Separators::kSpaces);
  const Token opening = scanner.next();
  if (!opening.text.starts_with('`') && !is_tilde_fence(opening, text)) return 0;
  const char fence = opening.text.front();
  content.begin = std::min(text.find_first_not_of(fence, opening.offset), text.size());

  Token name{text.substr(content.begin, opening.end() - content.begin), content.begin};
  if (!name) name = scanner.next();
  if (!name.starts_line && is_language(name.text) && scanner.peek().starts_line) {
    content.begin = name.end();
  }
  notes.push_back({kFenceSkipped(), locate(text, opening.offset)});
  return fence;
}

void cut_closing_fence(std::string_view text, char fence, Content& content) {
  text = text.substr(0, content.end);
  const std::size_t last = text.rfind(fence);
  if (last >= content.begin && !Scanner(text, last + 1, Separators::kSpaces).next()) {
    content.end = last;
    while (content.end > content.begin && text[content.end - 1] == fence) --content.end;
  }
}

}  // namespace

Content unwrap(std::string_view text, std::vector<Remark>& notes) {
  Content content{0, text.size()};
  skip_title(text, content, notes);
  const char fence = skip_opening_fence(text.substr(0, content.end), content, notes);
  skip_title(text, content, notes);
  if (auto note = cut_output(text, content)) notes.push_back(std::move(*note));
  if (fence != 0) cut_closing_fence(text, fence, content);
  return content;
}

}  // namespace seabattle
