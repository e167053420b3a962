#include "formats/position_text.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/power_of_ten.hpp"
#include "formats/field_list.hpp"
#include "formats/field_text.hpp"
#include "formats/fleet_text.hpp"
#include "text/decode.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kUnknownRule{"bad-touching",
                                       "The touching rule is none, corners or any, not “{text}”."};

constexpr Alphabet kPositionCells{".ox#*", ".ox**", ". o x #"};
constexpr Alphabet kDrawing{".o0#*x1", "...****", ". # 0 1"};

// Where 0 and 1 are cells, a line of two of those is a row.
bool has_size_line(const Reader& reader, const Alphabet& alphabet) {
  if (alphabet.cell_for('0') == 0) return !starts_with_rows(reader, alphabet);
  Scanner ahead = reader.look_ahead();
  const Token rows = ahead.next();
  const Token columns = ahead.next();
  if (rows.integer() < 1 || columns.integer() < 1 || columns.starts_line) return false;
  const bool is_own_line = ahead.peek().starts_line && Line(ahead.text(), columns.end()).next();
  const auto is_cells = [](const Token& token) {
    return token.text.find_first_not_of("01") == std::string_view::npos;
  };
  if (is_cells(rows) && is_cells(columns) &&
      (!is_own_line || rows.text.size() + columns.text.size() == 2)) {
    return false;
  }
  return !starts_with_rows(reader, alphabet);
}

Field read_any_form(std::string text, const Alphabet& alphabet, std::vector<Remark>* notes) {
  std::vector<Remark> unused;
  std::vector<Remark>& all_notes = notes != nullptr ? *notes : unused;
  text = decode(std::move(text));
  if (is_list(text)) return read_field_list(text, alphabet, all_notes);
  Reader reader(std::move(text));
  // A size line is optional here, so its absence gets no note.
  Field field = has_size_line(reader, alphabet)
                    ? read_field(reader, {"N", "M", kMaxCells}, alphabet)
                    : read_bare_field(reader, alphabet);
  reader.finish();
  all_notes.insert(all_notes.end(), reader.notes().begin(), reader.notes().end());
  return field;
}

// `units` divided by ten to the power `decimals`.
std::string write_decimal(double units, int decimals) {
  std::string text = std::to_string(std::llround(units));
  const auto length = static_cast<std::size_t>(decimals) + 1;
  if (text.size() < length) text.insert(0, length - text.size(), '0');
  text.insert(text.end() - decimals, '.');
  return text;
}

// To four significant digits.
std::string write_power_of_ten(double log10) {
  auto exponent = static_cast<std::int64_t>(log10);
  double digits = std::round(1000 * power_of_ten(log10 - static_cast<double>(exponent)));
  if (digits == 10'000) {
    digits = 1000;
    ++exponent;
  }
  return write_decimal(digits, 3) + 'e' + std::to_string(exponent);
}

}  // namespace

Touching read_touching(std::string_view name) {
  for (const Touching touching : {Touching::kNone, Touching::kCorners, Touching::kAny}) {
    if (name == write_touching(touching)) return touching;
  }
  throw InputError(kUnknownRule(excerpt(decode(std::string(name)))));
}

std::string_view write_touching(Touching touching) {
  if (touching == Touching::kNone) return "none";
  return touching == Touching::kCorners ? "corners" : "any";
}

Field read_board(std::string text, std::vector<Remark>* notes) {
  return read_any_form(std::move(text), kPositionCells, notes);
}

Field read_drawing(std::string text, std::vector<Remark>* notes) {
  return read_any_form(std::move(text), kDrawing, notes);
}

Position read_position(std::string board, std::string fleet, std::string_view touching,
                       bool only_remaining, std::vector<Remark>* notes) {
  const Touching rule = read_touching(touching);
  Fleet ships = read_fleet(std::move(fleet), only_remaining);
  return {read_board(std::move(board), notes), std::move(ships), rule, only_remaining};
}

std::string write_heat_map(const HeatMap& map) {
  const Size size = map.cells.size();
  std::string text = map.total.to_string() + '\n';
  for_each_cell(size, [&](Cell cell) {
    text += map.cells[cell].to_string() + (cell.column + 1 == size.columns ? '\n' : ' ');
  });
  return text;
}

// Errors are rounded up, so that only a certain cell shows none.
std::string write_estimate(const Estimate& estimate) {
  const double percent = 100 * std::numbers::ln10 * estimate.log10_error;
  std::string text = "≈ " + write_power_of_ten(estimate.log10_total) + " ± " +
                     write_decimal(std::ceil(100 * percent), 2) +
                     "% (an estimate; each ± is one standard error)\n";

  // The largest error gets at least two significant digits.
  const double largest = std::ranges::max(estimate.errors.values());
  int decimals = 4;
  double unit = 10'000;
  for (; largest > 0 && largest * unit < 10; unit *= 10) ++decimals;
  const Size size = estimate.odds.size();
  for_each_cell(size, [&](Cell cell) {
    text += write_decimal(estimate.odds[cell] * unit, decimals) + "±" +
            write_decimal(std::ceil(estimate.errors[cell] * unit), decimals) +
            (cell.column + 1 == size.columns ? '\n' : ' ');
  });
  return text;
}

}  // namespace seabattle
