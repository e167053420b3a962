// How a board is answered without a program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problems/problem.hpp"

namespace seabattle::hand {

enum class AnswerKind : std::uint8_t {
  // The output is typed: one number that is never negative, or anything.
  kNumber,
  kText,
  // Each word of the output is chosen from a few.
  kWords,
  // Cells are tapped. The output is how many they are, which may also be typed.
  kCount,
  // The output is the row and column of the tapped cell.
  kCell,
  // The output is how many cells of a row are tapped, and then their numbers.
  kCells,
  // The output is the field drawn.
  kField,
};

struct Choice {
  std::string word;
  // Whether typed numbers follow it.
  bool takes_numbers = false;
};

struct Form {
  AnswerKind kind = AnswerKind::kText;
  // For kWords.
  std::vector<Choice> choices = {};
};

// Derived from some right outputs, and from how the problem explains its opening input.
Form form_of(const Problem& problem, std::vector<std::string> outputs);

// The output that the tapped cells stand for. Empty where they are only the student's notes.
std::string write_tapped(const Problem& problem, AnswerKind kind, const std::vector<Cell>& cells,
                         Size board);

using Tokens = std::vector<std::string>;

// Splits an output or a typed answer. It forgives commas, and writes each number plainly.
Tokens tokens_of(std::string_view text);
std::string join_tokens(const Tokens& tokens);
bool is_word(std::string_view token);
std::optional<std::int64_t> number_in(std::string_view token);

std::vector<Cell> cells_with(const Board& board, Look look);

}  // namespace seabattle::hand
