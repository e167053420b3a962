#include "hand/feedback.hpp"

#include <algorithm>
#include <utility>

#include "text/unicode.hpp"

namespace seabattle::hand {
namespace {

constexpr MessageTemplate kNothingTyped{"hand.nothing-typed", "Type your answer first."};
constexpr MessageTemplate kNothingTapped{"hand.nothing-tapped",
                                         "Mark your answer on the board first."};
constexpr MessageTemplate kNothingChosen{"hand.nothing-chosen", "Choose an answer first."};
constexpr MessageTemplate kWordMissing{"hand.word-missing", "Answer {place} is not chosen yet."};
constexpr MessageTemplate kNumbersMissing{"hand.numbers-missing",
                                          "Type the numbers too, with spaces between them."};
constexpr MessageTemplate kNotNumber{"hand.not-number", "“{text}” is not a whole number."};
constexpr MessageTemplate kOneNumber{"hand.one-number", "Type just one whole number."};
constexpr MessageTemplate kNumberCount{
    "hand.number-count", "Type {count} {count|number|numbers}, with spaces between them."};

constexpr MessageTemplate kLarger{"hand.larger", "The answer is larger."};
constexpr MessageTemplate kSmaller{"hand.smaller", "The answer is smaller."};
constexpr MessageTemplate kZones{"hand.zones", "The hatched cells touch a ship."};
constexpr MessageTemplate kLookAtOutlined{"hand.outlined", "Look closely at what is outlined."};
constexpr MessageTemplate kGoThrough{"hand.go-through",
                                     "Go through the rules once more, a step at a time."};
constexpr MessageTemplate kWrongPlace{"hand.wrong-place",
                                      "The first mistake is at place {place} of your answer."};
constexpr MessageTemplate kWrongOrder{"hand.wrong-order",
                                      "The numbers are right, but their order is not."};
constexpr MessageTemplate kWrongNumbers{"hand.wrong-numbers",
                                        "Your choice is right, but the numbers after it are not."};
constexpr MessageTemplate kBetterCell{"hand.better-cell", "There is a better cell."};
constexpr MessageTemplate kFewerCells{"hand.fewer-cells", "Fewer cells are enough."};

bool is_number(const std::string& token) { return number_in(token).has_value(); }

Message ask_for_entry(AnswerKind kind) {
  const bool is_typed = kind == AnswerKind::kNumber || kind == AnswerKind::kText;
  return is_typed ? kNothingTyped() : kNothingTapped();
}

// The first tapped cell that the explanation does not count, and why it does not.
std::optional<Mark> find_miscounted(const Attempt& attempt, const Board& answer) {
  for (const Cell cell : attempt.cells) {
    if (answer.looks[answer.size.index_of(cell)] == Look::kPlace) continue;
    if (const std::optional<Mark> why = attempt.input.inspect(0, cell)) {
      return Mark{Mark::Kind::kFault, {cell}, why->message};
    }
  }
  return std::nullopt;
}

// Returns false if the explanation has no zones.
bool draw_zones(const Board& answer, Board& board) {
  const std::vector<Cell> zones = cells_with(answer, Look::kZone);
  for (const Cell cell : zones) {
    Look& look = board.looks[board.size.index_of(cell)];
    if (look == Look::kWater) look = Look::kZone;
  }
  return !zones.empty();
}

std::vector<Message> nudge_number(const Attempt& attempt, Scene& scene) {
  const std::int64_t found = number_in(attempt.found.front()).value_or(0);
  const std::int64_t right = number_in(attempt.right.front()).value_or(0);
  // A negative answer stands for "none", which is neither larger nor smaller.
  if (found < 0 || right < 0) return {kGoThrough()};
  std::vector<Message> messages{right > found ? kLarger() : kSmaller()};
  const std::optional<Board>& answer = attempt.judgement.scene.board;
  if (!answer || !scene.board) return messages;
  if (attempt.kind == AnswerKind::kCount) {
    if (const std::optional<Mark> mark = find_miscounted(attempt, *answer)) {
      scene.marks.push_back(*mark);
      return {kLookAtOutlined(), mark->message};
    }
  }
  if (draw_zones(*answer, *scene.board)) messages.push_back(kZones());
  return messages;
}

Message nudge_tokens(const Attempt& attempt, Scene& scene) {
  const Tokens& found = attempt.found;
  const Tokens& right = attempt.right;
  const auto place = std::ranges::mismatch(found, right).in1 - found.begin();
  const auto words = std::ranges::count_if(right, is_word);
  if (words == 1 && place == 0) {
    for (const Mark& mark : attempt.judgement.scene.marks) {
      if (!is_fault(mark) || mark.cells.empty()) continue;
      scene.marks.push_back({Mark::Kind::kFault, mark.cells, kLookAtOutlined()});
      return kLookAtOutlined();
    }
    return kGoThrough();
  }
  const bool is_reordered =
      found.size() == right.size() && std::ranges::all_of(right, [&](const std::string& token) {
        return std::ranges::count(found, token) == std::ranges::count(right, token);
      });
  if (words <= 1 && is_reordered) return kWrongOrder();
  return words == 1 ? kWrongNumbers() : kWrongPlace(place + 1);
}

// The checker draws the student's own answer, and what defeats it.
Message show_checker_reason(const Attempt& attempt, Scene& scene) {
  Scene& checked = attempt.judgement.scene;
  scene.board = std::move(checked.board);
  // An answer that is legal but not the best has marks that point to the best.
  if (checked.answer.empty()) scene.marks = std::move(checked.marks);
  return attempt.judgement.reason.message;
}

}  // namespace

std::optional<Message> find_malformed(const Attempt& attempt) {
  const Tokens& found = attempt.found;
  const auto words = std::ranges::count_if(attempt.right, is_word);
  if (attempt.kind == AnswerKind::kWords) {
    const auto place = std::ranges::find(found, std::string()) - found.begin();
    if (place < words) return words == 1 ? kNothingChosen() : kWordMissing(place + 1);
  }
  if (found.empty()) return ask_for_entry(attempt.kind);

  // The checker stops at the first wrong word, and would not see a slip after it.
  const bool ends_in_numbers =
      attempt.kind == AnswerKind::kWords || std::ranges::all_of(attempt.right, is_number);
  for (auto i = words; ends_in_numbers && i < std::ssize(found); ++i) {
    if (!is_number(found[i])) return kNotNumber(excerpt(found[i]));
  }
  if (attempt.judgement.verdict != Verdict::kPresentationError) return std::nullopt;
  if (!ends_in_numbers) return attempt.judgement.reason.message;
  if (words > 0) return kNumbersMissing();
  return attempt.right.size() == 1 ? kOneNumber() : kNumberCount(attempt.right.size());
}

std::vector<Message> nudge(const Attempt& attempt, Scene& scene) {
  if (attempt.kind == AnswerKind::kCell && !attempt.cells.empty()) {
    std::vector<Message> messages{kBetterCell()};
    if (auto why = attempt.input.inspect(0, attempt.cells.back())) messages.push_back(why->message);
    return messages;
  }
  if (attempt.kind == AnswerKind::kCells && attempt.found.size() > attempt.right.size()) {
    return {kFewerCells()};
  }
  if (attempt.kind == AnswerKind::kCells || attempt.kind == AnswerKind::kField) {
    return {show_checker_reason(attempt, scene)};
  }
  if (attempt.right.size() == 1 && is_number(attempt.right.front())) {
    return nudge_number(attempt, scene);
  }
  return {nudge_tokens(attempt, scene)};
}

}  // namespace seabattle::hand
