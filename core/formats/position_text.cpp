#include "formats/position_text.hpp"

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

Field read_any_form(std::string text, const Alphabet& alphabet) {
  text = decode(std::move(text));
  if (is_list(text)) return read_field_list(text, alphabet);
  Reader reader(std::move(text));
  // Where digits are cells, no size line can be told from a row.
  Field field = alphabet.cell_for('0') != 0
                    ? read_bare_field(reader, alphabet)
                    : read_sized_or_bare_field(reader, {"N", "M", kMaxCells}, alphabet);
  reader.finish();
  return field;
}

}  // namespace

Touching read_touching(std::string_view name) {
  if (name == "none") return Touching::kNone;
  if (name == "corners") return Touching::kCorners;
  if (name == "any") return Touching::kAny;
  throw InputError(kUnknownRule(excerpt(decode(std::string(name)))));
}

Field read_board(std::string text) { return read_any_form(std::move(text), kPositionCells); }

Field read_drawing(std::string text) { return read_any_form(std::move(text), kDrawing); }

Position read_position(std::string board, std::string fleet, std::string_view touching,
                       bool only_remaining) {
  const Touching rule = read_touching(touching);
  Fleet ships = read_fleet(std::move(fleet), only_remaining);
  return {read_board(std::move(board)), std::move(ships), rule, only_remaining};
}

std::string write_heat_map(const HeatMap& map) {
  const Size size = map.cells.size();
  std::string text = map.total.to_string() + '\n';
  for_each_cell(size, [&](Cell cell) {
    text += map.cells[cell].to_string() + (cell.column + 1 == size.columns ? '\n' : ' ');
  });
  return text;
}

}  // namespace seabattle
