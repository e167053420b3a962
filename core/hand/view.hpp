// All that the page shows of a board that is being solved by hand.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hand/form.hpp"

namespace seabattle::hand {

// What the student has entered.
struct Entry {
  std::vector<Cell> cells = {};
  // One for each word of the answer; empty where none is chosen yet.
  Tokens words = {};
  // If present, it takes the place of what the cells stand for.
  std::optional<std::string> text = std::nullopt;
};

enum class Action : std::uint8_t { kDraw, kCheck, kReveal };

// kMalformed is an entry that is no answer yet, right or wrong.
enum class Result : std::uint8_t { kRight, kWrong, kMalformed, kRevealed };

struct View {
  // The input with the entry on it. Only for kRight and kRevealed is it the explanation.
  Scene scene;
  // What the tapped cells stand for.
  std::string tapped = {};
  // Nothing for kDraw.
  std::optional<Result> result = std::nullopt;
  // The explanation, the nudge, or what is malformed.
  std::vector<Message> messages = {};
  // With the explanation, unless the answer is drawn on the board.
  Tokens answer = {};
};

// `input` and `kind` come from choose_boards(). Cells off the board are ignored.
View view_board(const Problem& problem, const std::string& input, AnswerKind kind, Entry entry,
                Action action);

}  // namespace seabattle::hand
