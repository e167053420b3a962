#include "variants/id.hpp"

#include <algorithm>
#include <charconv>
#include <utility>
#include <vector>

#include "base/merge_sort.hpp"
#include "formats/fleet_text.hpp"
#include "formats/position_text.hpp"
#include "problems/list.hpp"
#include "text/decode.hpp"
#include "text/scanner.hpp"
#include "text/unicode.hpp"
#include "variants/strings.hpp"

namespace seabattle::variants {
namespace {

constexpr MessageTemplate kLongId{"too-large.id",
                                  "A variant’s id may have at most {limit} characters."};
constexpr MessageTemplate kNoValue{
    "bad-variant.no-value",
    "“{text}” is not a parameter with a value. After each colon write a name, “=” and a value, "
    "as in seed=autumn."};
constexpr MessageTemplate kUnknownParameter{"bad-variant.parameter",
                                            "“{id}” has no parameter “{name}”. It has: {known}."};
constexpr MessageTemplate kRepeatedParameter{"bad-variant.repeated",
                                             "The parameter “{name}” is given twice."};
constexpr MessageTemplate kBadSize{
    "bad-variant.size",
    "“{text}” is not a size. Write the numbers of rows and columns, each at least 1, as in 8x12."};
constexpr MessageTemplate kHugeSize{"too-large.variant-size",
                                    "The size {rows}×{columns} is too large for any variant."};
constexpr MessageTemplate kMissingShip{
    "bad-variant.dash", "In “{text}”, every “-” must stand between two ships, as in 4-3-L3."};
constexpr MessageTemplate kNotOneShip{"bad-variant.one-ship",
                                      "This problem takes one ship, not {count}."};
constexpr MessageTemplate kLargeShip{"too-large.variant-ship",
                                     "A variant’s ship may have at most {limit} cells."};
constexpr MessageTemplate kManyShips{"too-large.variant-fleet",
                                     "A variant’s fleet may have at most {limit} ships."};
constexpr MessageTemplate kLongSeed{"too-large.seed",
                                    "A seed may have at most {limit} characters."};
constexpr MessageTemplate kBadSeed{
    "bad-variant.seed", "The seed “{text}” must be one line, with no invisible characters."};

constexpr int kMaxIdCharacters = 1000;
constexpr int kMaxSeedCharacters = 100;

// An id draws a ship as "xxx_oxo", since "###/.#." is not safe in a URL or a file's name.
constexpr std::string_view kDrawingInId = "xo_";
constexpr std::string_view kDrawingInFleet = "#./";

std::string transliterate(std::string text, std::string_view from, std::string_view to) {
  for (char& symbol : text) {
    if (const std::size_t at = from.find(symbol); at != std::string_view::npos) symbol = to[at];
  }
  return text;
}

std::string_view ships_parameter(FleetKind kind) {
  return kind == FleetKind::kShip ? "ship" : "fleet";
}

Fleet read_ships_in_id(std::string_view value, FleetKind kind) {
  std::vector<std::string> ships;
  for (const std::string_view ship : split(value, '-')) {
    if (trim(ship).empty()) throw InputError(kMissingShip(excerpt(value)));
    // Any other word is kept, so that an error quotes it as it was typed.
    const bool is_drawing = ship.find_first_not_of(kDrawingInId) == std::string_view::npos;
    ships.emplace_back(ship);
    if (is_drawing) ships.back() = transliterate(ships.back(), kDrawingInId, kDrawingInFleet);
  }
  return read_ships(join(ships, " "), kind);
}

Size read_size(std::string_view value) {
  // People also type × and the Cyrillic х.
  std::string plain;
  for (std::size_t at = 0; at < value.size();) {
    append_utf8(plain, plain_form(next_code_point(value, at)));
  }
  std::vector<std::int64_t> sides;
  for (const std::string_view side : split(plain, 'x')) {
    Scanner scanner(side, 0, Separators::kSpaces);
    const std::optional<std::int64_t> number = scanner.next().integer();
    if (!number || scanner.next()) throw InputError(kBadSize(excerpt(value)));
    sides.push_back(*number);
  }
  if (sides.size() != 2) throw InputError(kBadSize(excerpt(value)));
  return checked_size(sides[0], sides[1]);
}

// Spaces and punctuation would end the id in a list, a URL or a shell, so each of their bytes is
// written as "~20". Percent signs would be decoded by a browser.
std::string escape_seed(std::string_view seed) {
  constexpr std::string_view kPlain = "-_.0123456789abcdefghijklmnopqrstuvwxyz";
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  std::string escaped;
  for (std::size_t at = 0; at < seed.size();) {
    const std::size_t start = at;
    const char32_t symbol = next_code_point(seed, at);
    const bool is_plain =
        symbol < 0x80 ? kPlain.find(static_cast<char>(lower_case(symbol))) != std::string_view::npos
                      : !is_space(symbol);
    for (const char byte : seed.substr(start, at - start)) {
      const auto code = static_cast<unsigned char>(byte);
      escaped += is_plain ? std::string{byte}
                          : std::string{'~', kHexDigits[code / 16], kHexDigits[code % 16]};
    }
  }
  return escaped;
}

std::string unescape_seed(std::string_view value) {
  std::string seed;
  while (!value.empty()) {
    unsigned char code = 0;
    const char* const text = value.data();
    const bool is_escape = value.size() >= 3 && value[0] == '~' &&
                           std::from_chars(text + 1, text + 3, code, 16).ptr == text + 3;
    seed += is_escape ? static_cast<char>(code) : value[0];
    value.remove_prefix(is_escape ? 3 : 1);
  }
  return seed;
}

void set_parameter(ParsedId& id, std::string_view name, std::string_view value) {
  std::string known = "seed";
  if (name == "seed") {
    id.seed = read_seed(unescape_seed(value));
    return;
  }
  if (id.family) {
    const FleetKind kind = id.family->info().kind;
    if (name == ships_parameter(kind)) {
      id.rules.fleet = read_ships_in_id(value, kind);
      return;
    }
    if (name == "touching") {
      id.rules.touching = read_touching(value);
      return;
    }
    if (name == "size") {
      id.rules.size = read_size(value);
      return;
    }
    known = std::string(ships_parameter(kind)) + ", touching, size, seed";
  }
  throw InputError(kUnknownParameter(id.stock->info().id, excerpt(name), known));
}

// One at a time, so that a list of huge ships is refused at the first.
void require_small_ships(const std::string& text) {
  Scanner scanner(text, 0, Separators::kSpacesAndPunctuation);
  int ships = 0;
  while (const Token token = scanner.next()) {
    if (++ships > kMaxShips) throw InputError(kManyShips(kMaxShips));
    const bool is_long_line = token.integer().value_or(0) > kMaxShipCells;
    if (is_long_line || read_fleet(std::string(token.text)).at(0).shape.size() > kMaxShipCells) {
      throw InputError(kLargeShip(kMaxShipCells));
    }
  }
}

}  // namespace

ParsedId read_id(std::string id) {
  id = decode(std::move(id));
  if (count_characters(id) > kMaxIdCharacters) throw InputError(kLongId(kMaxIdCharacters));
  const std::vector<std::string_view> parts = split(id, ':');
  ParsedId parsed{&find_stock_problem(parts.front()), find_family(parts.front())};
  if (parsed.family) parsed.rules = parsed.family->info().stock;

  std::vector<std::string_view> given;
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const std::size_t equals = part.find('=');
    if (equals == std::string_view::npos || trim(part.substr(equals + 1)).empty()) {
      throw InputError(kNoValue(excerpt(part)));
    }
    const std::string_view name = part.substr(0, equals);
    if (std::ranges::count(given, name) > 0) throw InputError(kRepeatedParameter(name));
    given.push_back(name);
    set_parameter(parsed, name, trim(part.substr(equals + 1)));
  }
  return parsed;
}

std::string write_id(const ParsedId& id) {
  std::string text = id.stock->info().id;
  const auto add = [&](std::string_view name, std::string_view value) {
    text.append(":").append(name).append("=").append(value);
  };
  if (id.family) {
    const FamilyInfo family = id.family->info();
    const auto& [fleet, touching, size] = id.rules;
    if (fleet != family.stock.fleet) {
      add(ships_parameter(family.kind),
          transliterate(write_ships(fleet, family.kind, '-'), kDrawingInFleet, kDrawingInId));
    }
    if (touching != family.stock.touching) add("touching", write_touching(touching));
    if (size != family.stock.size) {
      add("size", std::to_string(size.rows) + 'x' + std::to_string(size.columns));
    }
  }
  if (!id.seed.empty()) add("seed", escape_seed(id.seed));
  // What is written must be readable.
  if (count_characters(text) > kMaxIdCharacters) throw InputError(kLongId(kMaxIdCharacters));
  return text;
}

Fleet read_ships(std::string text, FleetKind kind) {
  text = decode(std::move(text));
  Fleet fleet;
  try {
    require_small_ships(text);
    fleet = read_fleet(std::move(text));
  } catch (const InputError& error) {
    // A line and a column would be taken for a place in the input.
    throw InputError(error.remark().message);
  }
  if (kind == FleetKind::kShip && ship_count(fleet) != 1) {
    throw InputError(kNotOneShip(ship_count(fleet)));
  }
  if (kind == FleetKind::kShapes) {
    for (ShipType& type : fleet) type.ships = 1;
  }
  merge_sort(fleet, is_larger);
  return fleet;
}

std::string write_ships(const Fleet& fleet, FleetKind kind, char separator) {
  std::vector<std::string> names;
  for (const ShipType& type : kind == FleetKind::kShapes ? smallest_first(fleet) : fleet) {
    names.insert(names.end(), type.ships, write_shape(type.shape));
  }
  return join(names, {&separator, 1});
}

Size checked_size(std::int64_t rows, std::int64_t columns) {
  constexpr std::int64_t kMaxSide = 10'000;
  if (rows < 1 || columns < 1) {
    throw InputError(kBadSize(std::to_string(rows) + 'x' + std::to_string(columns)));
  }
  if (rows > kMaxSide || columns > kMaxSide) throw InputError(kHugeSize(rows, columns));
  return {static_cast<int>(rows), static_cast<int>(columns)};
}

std::string read_seed(std::string text) {
  text = decode(std::move(text));
  const std::string_view seed = trim(text);
  if (count_characters(seed) > kMaxSeedCharacters) throw InputError(kLongSeed(kMaxSeedCharacters));
  for (std::size_t at = 0; at < seed.size();) {
    const char32_t symbol = next_code_point(seed, at);
    const bool is_control = symbol < ' ' || (symbol >= 0x7F && symbol < 0xA0);
    if (is_control || is_line_break(symbol) || is_invisible(symbol)) {
      throw InputError(kBadSeed(excerpt(seed)));
    }
  }
  return std::string(seed);
}

std::uint64_t hash_seed(std::string_view seed) {
  std::uint64_t hash = 0;
  for (const char byte : seed) hash = Random(hash ^ static_cast<unsigned char>(byte)).next();
  return hash;
}

}  // namespace seabattle::variants
