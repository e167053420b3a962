#include "problems/common/reviews.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/drawing.hpp"

namespace seabattle {
namespace {

constexpr Phrase kLegal{"field-legal",
                        "{ships} {ships|ship|ships}, with no wrong shape and no contact."};
constexpr Phrase kIllegal{"field-illegal", "The field has {faults} {faults|fault|faults}."};
constexpr Phrase kWrongVerdict{"wrong-verdict",
                               "Field {field}: the answer is {expected}, not {found}."};
constexpr Phrase kWalkStart{"walk-groups.start",
                            "Go through the cells row by row, looking for a star not yet visited."};
constexpr Phrase kWalkFlood{
    "walk-groups.flood",
    "A flood fill from this star, across sides only, finds a group of {size} {size|cell|cells}."};
constexpr Phrase kWalkContact{"walk-groups.contact",
                              "A star of another group touches it at a corner."};
constexpr Phrase kWalkClear{"walk-groups.clear",
                            "No other group touches it at a corner. Write down its size, {size}."};

// Says whether the ship touches none.
bool walk_corners(const Ships& ships, int ship, Walk& walk) {
  for (const Cell cell : ships.cells(ship)) {
    for (const Cell step : kCorners) {
      const int other = ships.at(cell + step);
      if (other != Ships::kNone && other != ship) {
        walk.step(Mark::Kind::kContact, std::array{cell, cell + step}, kWalkContact());
        return false;
      }
    }
  }
  walk.step(Mark::Kind::kFocus, ships.cells(ship), kWalkClear(ships.size(ship)));
  return true;
}

}  // namespace

int clamp_part(int part, const Fields& fields) {
  return std::clamp(part, 0, static_cast<int>(fields.size()) - 1);
}

void edit_fields(Fields& fields, const Edit& edit, Random& random, Field (*invent)(Size, Random&)) {
  const auto field = fields.begin() + clamp_part(edit.part, fields);
  const Size size = field->size();
  switch (edit.kind) {
    case Edit::Kind::kAddPart: fields.insert(field + 1, Field(size, kWater)); break;
    case Edit::Kind::kRemovePart:
      if (fields.size() > 1) fields.erase(field);
      break;
    case Edit::Kind::kRandom: *field = invent(size, random); break;
    default: edit_field(*field, edit);
  }
}

std::optional<Message> find_wrong_verdict(bool is_legal, int part, OutputReader& output) {
  if (output.yes_or_no() == is_legal) return std::nullopt;
  return kWrongVerdict(part + 1, yes_or_no(is_legal), yes_or_no(!is_legal));
}

Scene explain_field(const Fields& fields, int part, const FleetRules& rules,
                    std::vector<std::uint8_t> verdicts) {
  part = clamp_part(part, fields);
  const Review review = review_fleet(fields[part], rules, kMaxFaultsShown);
  Scene scene =
      answer_scene(Editor::kCells, std::string(yes_or_no(review.valid())),
                   review.valid() ? kLegal(review.ships.count()) : kIllegal(review.fault_count));
  scene.part = part;
  scene.parts = std::move(verdicts);
  draw_review(scene, fields[part], review);
  return scene;
}

std::optional<Mark> describe_cell(const Fields& fields, int part, const FleetRules& rules,
                                  Cell cell) {
  const Field& field = fields[clamp_part(part, fields)];
  if (!field.size().contains(cell)) return std::nullopt;
  return inspect_review(review_fleet(field, rules, kMaxFaultsShown), cell);
}

void walk_groups(const Field& field, const FleetRules& rules, Message (*approve)(std::size_t),
                 Walk& walk) {
  // Misfits come first among the faults, and missing ships last.
  const Review review = review_fleet(field, rules, 1);
  walk.start_from(draw_field(field));
  walk.say(kWalkStart());
  for (int ship = 0; ship < review.ships.count() && !walk.is_cut(); ++ship) {
    const auto cells = review.ships.cells(ship);
    walk.step(Mark::Kind::kFound, cells, kWalkFlood(cells.size()));
    if (review.misfits[ship]) {
      walk.step(Mark::Kind::kFault, cells, review.faults.front().message);
      return;
    }
    walk.step(Mark::Kind::kFocus, cells, approve(cells.size()));
    if (!walk_corners(review.ships, ship, walk)) return;
  }
  if (!review.valid()) walk.step({Mark::Kind::kFault, {}, review.faults.front().message});
}

}  // namespace seabattle
