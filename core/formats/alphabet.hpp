// The characters of a field, and those that people use in their place.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "text/reader.hpp"

namespace seabattle {

// What an alphabet's first character means, and so a spreadsheet's blank cell.
enum class Blank : std::uint8_t { kWater, kUnknown };

class Alphabet {
 public:
  // `typed[i]` is read as the cell `meant[i]`. An error lists `shown` as the allowed characters,
  // of which the first is open water.
  constexpr Alphabet(std::string_view typed, std::string_view meant, std::string_view shown,
                     Blank blank = Blank::kWater)
      : shown_(shown), blank_(blank) {
    for (std::size_t i = 0; i < typed.size(); ++i) cells_.at(typed[i]) = meant[i];
  }

  // The cell that `symbol` means, or 0.
  [[nodiscard]] constexpr char cell_for(char32_t symbol) const {
    if (symbol < cells_.size()) return cells_[symbol];
    for (const auto& [wide, cell] : wide_) {
      if (symbol == wide) return cell;
    }
    return '\0';
  }
  [[nodiscard]] constexpr char water() const { return cell_for(shown_.front()); }
  [[nodiscard]] constexpr std::string_view shown() const { return shown_; }
  [[nodiscard]] constexpr Blank blank() const { return blank_; }
  [[nodiscard]] constexpr bool has_substitutes() const { return has_substitutes_; }

  // Also reads `symbol` as `cell`. There is room for one symbol for water and one for the rest.
  void substitute(char32_t symbol, char cell);

 private:
  struct WideSymbol {
    char32_t symbol = 0;
    char cell = 0;
  };

  // A lookup table, as a search would branch unpredictably on every cell.
  std::array<char, 128> cells_{};
  std::array<WideSymbol, 2> wide_{};
  std::string_view shown_;
  Blank blank_;
  bool has_substitutes_ = false;
};

inline constexpr Alphabet kWaterAndShips{".*#", ".**", ". *"};

// Whether people draw water with this symbol, or ships.
bool looks_like_water(char32_t symbol);
bool looks_like_ship(char32_t symbol);

// Collects the different marks of a field, to read one that is drawn with others than its
// alphabet's.
class MarkSurvey {
 public:
  // Stands for a spreadsheet's blank cell.
  static constexpr char32_t kBlank = ' ';

  explicit MarkSurvey(const Alphabet& own) : own_(own) {}

  void add(char32_t symbol, std::size_t offset);
  // Whether some mark is one for water.
  [[nodiscard]] bool has_water() const;
  // Whether each mark is the alphabet's own or can only mean one of those.
  [[nodiscard]] bool is_readable() const;
  // The alphabet to read the field with. Notes what was taken for what. If that cannot be told, it
  // fails for a field of two marks, and leaves any other stray character for the caller to find.
  [[nodiscard]] Alphabet choose_alphabet(Reader& reader) const;

 private:
  struct Seen {
    char32_t symbol = 0;
    std::size_t offset = 0;
  };

  [[nodiscard]] bool is_water(char32_t symbol) const;
  [[nodiscard]] bool has(char32_t symbol) const;
  [[nodiscard]] bool is_readable(char32_t symbol) const;

  const Alphabet& own_;
  std::vector<Seen> marks_;
};

}  // namespace seabattle
