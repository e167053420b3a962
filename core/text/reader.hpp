#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/error.hpp"
#include "text/labels.hpp"
#include "text/scanner.hpp"
#include "text/wrapping.hpp"

namespace seabattle {

inline constexpr std::int64_t kMaxCells = 16'000'000;
inline constexpr std::int64_t kMaxNumber = 1'000'000'000'000'000'000;

// Throws `too-large` past kMaxCells.
void require_cell_count(std::int64_t rows, std::int64_t columns, std::int64_t stored = 0);

struct Number {
  std::int64_t value = 0;
  std::size_t offset = 0;
};

struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

// A lenient reader for pasted input. It accepts whatever is unambiguous, adds a note for each
// assumption, and throws InputError, with the line and column, for the rest.
class Reader {
 public:
  explicit Reader(std::string bytes);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  Reader(Reader&&) = delete;
  Reader& operator=(Reader&&) = delete;
  ~Reader() = default;

  Token next() { return scanner_.next(); }
  [[nodiscard]] Scanner look_ahead() const { return scanner_; }
  void skip_to(std::size_t offset) { scanner_.skip_to(offset); }

  // `name` is the statement's letter for the number.
  Number number(std::string_view name);
  // A size or a count: at least 1, and at most `contest_max` in the contest.
  Number positive(std::string_view name, std::int64_t contest_max);
  // The same, but it may be 0.
  Number count(std::string_view name, std::int64_t contest_max);
  // A row, a column or a cell, from 1 to `last`. The hint goes with the error for any other.
  Number coordinate(std::string_view name, std::int64_t last,
                    std::optional<Message> hint = std::nullopt);
  // Requires a line of exactly these values, such as "N M K", so that none is taken from the next
  // line. A text that is one line, or one column, is read as a stream.
  void expect_line(std::string_view names);
  // Whether expect_line() found the text to be a stream.
  [[nodiscard]] bool is_stream() const { return is_stream_.value_or(false); }
  // The rest of the text as `rows` lines of `columns` numbers, or as all of them on one line.
  // With `labels`, each line starts with the label of its row.
  std::vector<Number> table(int rows, int columns, std::optional<Numbering> labels = std::nullopt);
  // Fails if any text is left.
  void finish();

  void require_at_least(const Number& number, std::string_view name, std::int64_t low) const;
  // Fails with `too-large` if the number is above `high`.
  void require_at_most(const Number& number, std::string_view name, std::int64_t high) const;
  // Adds a note if the number is outside the contest's limits.
  void contest_limit(const Number& number, std::string_view name, Range range);
  // Counts a field against kMaxCells, before it is stored.
  void reserve_cells(std::int64_t rows, std::int64_t columns, std::size_t offset);

  // Keeps only the first note with each code, as a million fields may cause the same one.
  void note(Message message, std::size_t offset);
  [[nodiscard]] const std::vector<Remark>& notes() const { return notes_; }

  [[noreturn]] void fail(Message message, std::size_t offset,
                         std::optional<Message> hint = std::nullopt) const;
  // The character at `offset` as it was typed, escaped for a message.
  [[nodiscard]] std::string character_at(std::size_t offset) const;
  // Whether a blank line stands between two neighbouring tokens.
  [[nodiscard]] bool has_blank_line(const Token& before, const Token& after) const;

 private:
  [[nodiscard]] Number to_number(const Token& token, std::string_view name = {}) const;

  std::string text_;
  std::vector<Remark> notes_;
  Content content_;
  Scanner scanner_;
  bool has_tokens_;
  std::int64_t cells_ = 0;
  std::optional<bool> is_stream_;
};

}  // namespace seabattle
