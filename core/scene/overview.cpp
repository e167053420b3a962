#include "scene/overview.hpp"

#include <algorithm>
#include <utility>

#include "scene/drawing.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kFieldLegend{
    "overview.field", "This is an overview: each square stands for {side}×{side} cells."};
constexpr MessageTemplate kRowLegend{"overview.row",
                                     "This is an overview: each square stands for {count} "
                                     "{count|cell|cells}."};

std::int64_t blocks_in(std::int64_t cells, std::int64_t scale) { return (cells - 1) / scale + 1; }

// The smallest sufficient scale of 1, 2, 5, 10, 20, 50…, so that the coordinates are round.
std::int64_t round_scale(std::int64_t cells, std::int64_t max_blocks) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const std::int64_t scale : {power, 2 * power, 5 * power}) {
      if (blocks_in(cells, scale) <= max_blocks) return scale;
    }
  }
}

}  // namespace

Overview Overview::of_field(std::int64_t rows, std::int64_t columns) {
  return {rows, columns, 200, 30};
}

Overview Overview::of_row(std::int64_t length) {
  Overview overview(1, length, 400, 50);
  overview.board_.is_strip = true;
  return overview;
}

Overview::Overview(std::int64_t rows, std::int64_t columns, std::int64_t max_cells,
                   std::int64_t max_blocks) {
  const std::int64_t side = std::max(rows, columns);
  if (side > max_cells) scale_ = round_scale(side, max_blocks);
  board_ = empty_board(
      {static_cast<int>(blocks_in(rows, scale_)), static_cast<int>(blocks_in(columns, scale_))});
  if (is_scaled()) board_.overview = {scale_, rows, columns};
}

Message Overview::legend() const {
  return board_.is_strip ? kRowLegend(scale_) : kFieldLegend(scale_);
}

Cell Overview::square_of(std::int64_t row, std::int64_t column) const {
  return {static_cast<int>(row / scale_), static_cast<int>(column / scale_)};
}

void Overview::paint(const Rectangle& cells, Look look, bool is_linked) {
  const Cell first = square_of(cells.top, cells.left);
  const Cell reach = square_of(cells.bottom - 1, cells.right - 1) - first;
  const Size size{reach.row + 1, reach.column + 1};
  for_each_cell(size, [&](Cell cell) {
    const int index = board_.size.index_of(first + cell);
    board_.looks[index] = look;
    for (std::size_t side = 0; is_linked && side < kSides.size(); ++side) {
      if (size.contains(cell + kSides[side])) board_.links[index] |= 1U << side;
    }
  });
}

void Overview::fill(const Rectangle& cells, Look look) { paint(cells, look, false); }

void Overview::add_ship(const Rectangle& cells, Look look) { paint(cells, look, true); }

Mark Overview::mark(Mark::Kind kind, const Rectangle& cells, Message message) const {
  return {kind,
          {square_of(cells.top, cells.left), square_of(cells.bottom - 1, cells.right - 1)},
          std::move(message),
          true};
}

void Overview::put_into(Scene& scene) {
  if (is_scaled()) scene.marks.push_back({Mark::Kind::kFocus, {}, legend()});
  scene.board = std::move(board_);
}

}  // namespace seabattle
