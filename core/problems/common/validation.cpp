#include "problems/common/validation.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/drawing.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kIllegal{"field-illegal",
                                   "The field has {faults} {faults|fault|faults}."};
constexpr MessageTemplate kWrongVerdict{"wrong-verdict",
                                        "Field {field}: the answer is {expected}, not {found}."};
constexpr MessageTemplate kTraceStart{
    "walk-groups.start", "Go through the cells row by row, looking for a star not yet visited."};
constexpr MessageTemplate kTraceFlood{
    "walk-groups.flood",
    "A flood fill from this star, across sides only, finds a group of {size} {size|cell|cells}."};
constexpr MessageTemplate kTraceContact{"walk-groups.contact",
                                        "A star of another group touches it at a corner."};
constexpr MessageTemplate kTraceClear{
    "walk-groups.clear", "No other group touches it at a corner. Write down its size, {size}."};

// Returns true if the ship touches no other.
bool trace_corners(const Ships& ships, int ship, Trace& trace) {
  for (const Cell cell : ships.cells(ship)) {
    for (const Cell step : kCorners) {
      const int other = ships.at(cell + step);
      if (other != Ships::kNone && other != ship) {
        trace.step(Mark::Kind::kContact, std::array{cell, cell + step}, kTraceContact());
        return false;
      }
    }
  }
  trace.step(Mark::Kind::kFocus, ships.cells(ship), kTraceClear(ships.size(ship)));
  return true;
}

}  // namespace

int clamp_part(int part, const Fields& fields) {
  return std::clamp(part, 0, static_cast<int>(fields.size()) - 1);
}

void edit_fields(Fields& fields, const Edit& edit, const std::function<Field(Size)>& generate) {
  const auto field = fields.begin() + clamp_part(edit.part, fields);
  const Size size = field->size();
  switch (edit.kind) {
    case Edit::Kind::kAddPart: fields.insert(field + 1, Field(size, kWater)); break;
    case Edit::Kind::kRemovePart:
      if (fields.size() > 1) fields.erase(field);
      break;
    case Edit::Kind::kRandom: *field = generate(size); break;
    default: edit_field(*field, edit);
  }
}

std::optional<Message> find_wrong_verdict(bool is_legal, int part, OutputReader& output) {
  if (output.yes_or_no() == is_legal) return std::nullopt;
  return kWrongVerdict(part + 1, yes_or_no(is_legal), yes_or_no(!is_legal));
}

Scene explain_validation(const Field& field, const Validation& validation, Message if_legal,
                         int part, std::vector<std::uint8_t> verdicts) {
  Scene scene =
      answer_scene(Editor::kCells, std::string(yes_or_no(validation.valid())),
                   validation.valid() ? std::move(if_legal) : kIllegal(validation.fault_count));
  scene.part = part;
  scene.parts = std::move(verdicts);
  draw_validation(scene, field, validation);
  return scene;
}

std::optional<Mark> describe_cell(const Fields& fields, int part, const FleetRules& rules,
                                  Cell cell) {
  const Field& field = fields[clamp_part(part, fields)];
  if (!field.size().contains(cell)) return std::nullopt;
  return inspect_validation(validate_field(field, rules, kMaxFaultsShown), cell);
}

void trace_groups(const Field& field, const FleetRules& rules,
                  const std::function<Message(std::size_t)>& describe_shape, Trace& trace) {
  // Misfits come first among the faults, and missing ships last.
  const Validation validation = validate_field(field, rules, 1);
  trace.start_from(draw_field(field));
  trace.say(kTraceStart());
  for (int ship = 0; ship < validation.ships.count() && !trace.is_cut(); ++ship) {
    const auto cells = validation.ships.cells(ship);
    trace.step(Mark::Kind::kFound, cells, kTraceFlood(cells.size()));
    if (validation.misfits[ship]) {
      trace.step(Mark::Kind::kFault, cells, validation.faults.front().message);
      return;
    }
    trace.step(Mark::Kind::kFocus, cells, describe_shape(cells.size()));
    if (rules.touching == Touching::kNone && !trace_corners(validation.ships, ship, trace)) return;
  }
  if (!validation.valid()) trace.step({Mark::Kind::kFault, {}, validation.faults.front().message});
}

}  // namespace seabattle
