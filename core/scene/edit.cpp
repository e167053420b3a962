#include "scene/edit.hpp"

#include <algorithm>

#include "grid/shot_orders.hpp"
#include "text/reader.hpp"

namespace seabattle {
namespace {

Field resized(const Field& field, Size size) {
  size = {std::max(size.rows, 1), std::max(size.columns, 1)};
  require_cell_count(size.rows, size.columns);
  Field result(size);
  for_each_cell(size, [&](Cell cell) { result[cell] = field.at_or(cell, kWater); });
  return result;
}

}  // namespace

std::optional<Stroke> resolve_tap(Edit& edit, const std::function<Stroke(Cell)>& choose) {
  if (edit.kind != Edit::Kind::kTap || edit.cells.empty()) return std::nullopt;
  const Stroke stroke = choose(edit.cells.front());
  edit.kind = stroke.brush ? Edit::Kind::kPaint : Edit::Kind::kErase;
  edit.brush = stroke.brush.value_or(edit.brush);
  return stroke;
}

void set_parameters(std::span<const Parameter> parameters, const std::string& numbers) {
  if (numbers.empty()) return;
  Reader reader(numbers);
  for (const Parameter& parameter : parameters)
    *parameter.value = reader.count(parameter.name, kMaxNumber).value;
  reader.finish();
}

void edit_field(Field& field, const Edit& edit) {
  switch (edit.kind) {
    case Edit::Kind::kPaint:
    case Edit::Kind::kErase:
      for (const Cell cell : edit.cells) {
        if (field.size().contains(cell)) {
          field[cell] = edit.kind == Edit::Kind::kPaint ? edit.brush : kWater;
        }
      }
      break;
    case Edit::Kind::kResize: field = resized(field, edit.size); break;
    case Edit::Kind::kClear: field = Field(field.size(), kWater); break;
    default: break;
  }
}

void edit_shots(Grid<int>& order, const Edit& edit, Random& random) {
  const Size size = order.size();
  if (edit.kind == Edit::Kind::kRandom) order = shot_order("random", size, random);
  if (edit.kind == Edit::Kind::kPreset) order = shot_order(edit.preset, size, random);
  if (edit.kind == Edit::Kind::kSwap && edit.cells.size() == 2 && size.contains(edit.cells[0]) &&
      size.contains(edit.cells[1])) {
    std::swap(order[edit.cells[0]], order[edit.cells[1]]);
  }
}

}  // namespace seabattle
