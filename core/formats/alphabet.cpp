#include "formats/alphabet.hpp"

#include <algorithm>
#include <string>

#include "grid/grid.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kOtherMarks{
    "other-marks", "“{water}” was taken for open water, and “{mark}” for “{meant}”."};
constexpr MessageTemplate kOtherWater{"other-marks.water", "“{water}” was taken for open water."};
constexpr MessageTemplate kOtherShip{"other-marks.ship", "“{mark}” was taken for “{meant}”."};
constexpr MessageTemplate kEitherIsWater{
    "stray-character.two-marks",
    "The field is drawn with “{first}” and “{second}”, and either could be water. Cells are: "
    "{allowed}"};

// The shown character that another mark for a ship stands for, or 0 if there is none.
char shown_ship(const Alphabet& alphabet) {
  char found = 0;
  for (const char shown : alphabet.shown()) {
    const char32_t symbol = lower_case(static_cast<unsigned char>(shown));
    if (alphabet.cell_for(symbol) == kShip) return shown;
    if (looks_like_ship(symbol)) found = shown;
  }
  return found;
}

}  // namespace

void Alphabet::substitute(char32_t symbol, char cell) {
  has_substitutes_ = true;
  if (symbol < cells_.size()) {
    cells_[symbol] = cell;
  } else {
    wide_[cell == water() ? 0 : 1] = {symbol, cell};
  }
}

bool looks_like_water(char32_t symbol) {
  return std::u32string_view(U".0o-_~≈·□▢☐◻◽⬜○◯⚪░🌊🟦").find(symbol) !=
         std::u32string_view::npos;
}

bool looks_like_ship(char32_t symbol) {
  return std::u32string_view(U"*#1xs@■▪█▓◼◾⬛●⚫☒✖❌🚢⛵").find(symbol) !=
         std::u32string_view::npos;
}

void MarkSurvey::add(char32_t symbol, std::size_t offset) {
  // More than any alphabet has, so the rest cannot change the result.
  constexpr std::size_t kMaxMarks = 12;
  if (!has(symbol) && marks_.size() < kMaxMarks) marks_.push_back({symbol, offset});
}

bool MarkSurvey::has(char32_t symbol) const {
  return std::ranges::find(marks_, symbol, &Seen::symbol) != marks_.end();
}

bool MarkSurvey::is_water(char32_t symbol) const {
  const char cell = own_.cell_for(symbol);
  return cell != 0 ? cell == own_.water() : symbol == kBlank || looks_like_water(symbol);
}

bool MarkSurvey::has_water() const {
  return std::ranges::any_of(marks_, [&](const Seen& mark) { return is_water(mark.symbol); });
}

bool MarkSurvey::is_readable(char32_t symbol) const {
  if (symbol == kBlank || own_.cell_for(symbol) != 0) return true;
  // A substitute must be the only mark of its kind.
  const auto is_alike = [&](const Seen& mark) {
    if (is_water(symbol) || is_water(mark.symbol)) return is_water(symbol) == is_water(mark.symbol);
    return own_.cell_for(mark.symbol) != 0 || looks_like_ship(mark.symbol);
  };
  if (std::ranges::count_if(marks_, is_alike) > 1) return false;
  // Among a puzzle's clues a cross, a wave or a circle could be water or a ship.
  if (own_.blank() == Blank::kUnknown) {
    return std::u32string_view(U"-_·□▢☐◻◽⬜").find(symbol) != std::u32string_view::npos;
  }
  if (!is_water(symbol)) return looks_like_ship(symbol) && shown_ship(own_) != 0;
  // Where "o" is a miss, a zero or a circle may be one too, unless it is alone or has its usual
  // pair.
  const bool has_misses = own_.cell_for('o') != 0 && !is_water('o');
  const bool is_round = std::u32string_view(U"0○◯⚪").find(symbol) != std::u32string_view::npos;
  return !has_misses || !is_round || marks_.size() == 1 || has('1') || has(U'●') || has(U'⚫');
}

bool MarkSurvey::is_readable() const {
  return std::ranges::all_of(marks_, [&](const Seen& mark) { return is_readable(mark.symbol); });
}

Alphabet MarkSurvey::choose_alphabet(Reader& reader) const {
  const auto is_foreign = [&](const Seen& mark) {
    return mark.symbol != kBlank && own_.cell_for(mark.symbol) == 0;
  };
  const auto typed = [&](const Seen& mark) { return reader.character_at(mark.offset); };
  if (marks_.size() == 2 && std::ranges::all_of(marks_, is_foreign) && !is_readable()) {
    reader.fail(kEitherIsWater(typed(marks_[0]), typed(marks_[1]), own_.shown()), marks_[0].offset);
  }

  Alphabet alphabet = own_;
  const std::string meant(1, shown_ship(own_));
  const Seen* water = nullptr;
  const Seen* ship = nullptr;
  for (const Seen& mark : marks_) {
    if (is_water(mark.symbol) && mark.symbol != kBlank) water = &mark;
    if (!is_foreign(mark) || !is_readable(mark.symbol)) continue;
    if (!is_water(mark.symbol)) ship = &mark;
    alphabet.substitute(mark.symbol,
                        ship == &mark ? own_.cell_for(lower_case(meant[0])) : own_.water());
  }
  if (ship != nullptr && water != nullptr) {
    reader.note(kOtherMarks(typed(*water), typed(*ship), meant), marks_.front().offset);
  } else if (ship != nullptr) {
    reader.note(kOtherShip(typed(*ship), meant), ship->offset);
  } else if (water != nullptr && is_foreign(*water)) {
    const bool is_unknown = own_.blank() == Blank::kUnknown;
    reader.note(is_unknown ? kOtherShip(typed(*water), ".") : kOtherWater(typed(*water)),
                water->offset);
  }
  return alphabet;
}

}  // namespace seabattle
