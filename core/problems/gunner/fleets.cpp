#include "problems/gunner/fleets.hpp"

#include <utility>

#include "engine/engine.hpp"
#include "formats/field_text.hpp"

namespace seabattle::gunner {
namespace {

constexpr MessageTemplate kNoGameCount{"gunner.no-count",
                                       "There is no number of games, so it was taken to be 1."};
constexpr MessageTemplate kIllegalFleet{"gunner.illegal-fleet",
                                        "Fleet {game} breaks the rules, so it cannot be played."};

constexpr Alphabet kFleetCells{".#*", ".**", ". #"};

std::int64_t read_game_count(Reader& reader) {
  if (starts_with_rows(reader, kFleetCells)) {
    reader.note(kNoGameCount(), reader.look_ahead().next().offset);
    return 1;
  }
  const Number count = reader.positive("t", kGames);
  reader.require_at_most(count, "t", kGames);
  return count.value;
}

}  // namespace

Fields read_fleets(Reader& reader) {
  const std::size_t start = reader.look_ahead().next().offset;
  const Field all_rows = read_boards(reader, read_game_count(reader), kBoard, start, kFleetCells);
  Fields fields;
  for (auto cell = all_rows.values().begin(); cell != all_rows.values().end();
       cell += kBoard.area()) {
    fields.emplace_back(kBoard, std::vector(cell, cell + kBoard.area()));
  }
  if (auto illegal = find_illegal_fleet(fields)) reader.note(std::move(illegal->message), start);
  return fields;
}

std::string write_fleets(const Fields& fields) {
  std::string text = std::to_string(fields.size()) + '\n';
  for (const Field& field : fields) text += write_rows(field, '#');
  return text;
}

FleetRules fleet_rules() { return {russian_fleet(), Touching::kNone}; }

std::optional<Remark> find_illegal_fleet(const Fields& fields) {
  const FleetRules rules = fleet_rules();
  for (std::size_t game = 0; game < fields.size(); ++game) {
    const Validation validation = validate_field(fields[game], rules, 1);
    if (validation.valid()) continue;
    return Remark{kIllegalFleet(game + 1), std::nullopt, validation.faults.front().message};
  }
  return std::nullopt;
}

Fields read_legal_fleets(std::string text) {
  Reader reader(std::move(text));
  Fields fields = read_fleets(reader);
  reader.finish();
  if (auto illegal = find_illegal_fleet(fields)) throw InputError(std::move(*illegal));
  return fields;
}

HiddenFleet hide_fleet(const Field& field) { return Referee({field}).games().front().fleet; }

Fields submission_fleets(std::uint64_t seed) {
  constexpr std::uint64_t kFirstSeed = 1;
  const Position empty{Field(kBoard, kUnknown), russian_fleet(), Touching::kNone};
  Fields fields;
  for (const Placement& ships : sample_placements(empty, kFirstSeed + seed, kGames)) {
    fields.push_back(draw_placement(empty.board, ships));
  }
  return fields;
}

}  // namespace seabattle::gunner
