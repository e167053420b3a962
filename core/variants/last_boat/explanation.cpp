#include "variants/last_boat/explanation.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/merge_sort.hpp"
#include "scene/drawing.hpp"
#include "variants/shapes.hpp"

namespace seabattle::variants::last_boat {
namespace {

constexpr MessageTemplate kCount{"last-boat.variant.count",
                                 "The new ship has {count} {count|placement|placements}."};
constexpr MessageTemplate kByWay{
    "last-boat.variant.by-way",
    "Turned and mirrored, it lies in {ways} different {ways|way|ways}, which give {sum}."};
constexpr MessageTemplate kLabels{"last-boat.variant.labels",
                                  "A cell’s number says how many placements cover it."};

constexpr MessageTemplate kTaken{"last-boat.variant.taken", "A ship is already here."};
constexpr MessageTemplate kBlocked{
    "last-boat.variant.blocked",
    "The new ship cannot cover this cell: it would touch {ships} ship {ships|cell|cells}."};
constexpr MessageTemplate kNoRoom{"last-boat.variant.no-room",
                                  "This cell is free, but the whole ship does not fit around it."};
constexpr MessageTemplate kCoveredOnce{"last-boat.variant.covered-once",
                                       "Only this placement covers the cell."};
constexpr MessageTemplate kCovered{
    "last-boat.variant.covered",
    "{count} {count|placement covers|placements cover} this cell. One is outlined."};

constexpr MessageTemplate kAsIfNone{
    "last-boat.variant.as-if-none",
    "The answer is {expected}, not {found}, which is what you get if the ship may not touch "
    "others at all."};
constexpr MessageTemplate kAsIfCorners{
    "last-boat.variant.as-if-corners",
    "The answer is {expected}, not {found}, which is what you get if the ship may touch others "
    "at corners, and only there."};
constexpr MessageTemplate kAsIfAny{
    "last-boat.variant.as-if-any",
    "The answer is {expected}, not {found}, which is what you get if the ship may touch others "
    "in any way."};
constexpr MessageTemplate kRepeats{
    "last-boat.variant.repeats",
    "The answer is {expected}, not {found}, which is what you get if turns and mirror images "
    "that cover the same cells count separately."};
constexpr MessageTemplate kNotMirrored{
    "last-boat.variant.not-mirrored",
    "The answer is {expected}, not {found}, which is what you get if the ship is turned but "
    "never mirrored."};

constexpr MessageTemplate kTraceStart{
    "last-boat.variant.walk.start",
    "First mark the cells that the new ship may not cover. Then try each way that it can lie, at "
    "every place."};
constexpr MessageTemplate kTraceFits{
    "last-boat.variant.walk.fits",
    "Way {way} of {ways}: all these cells are free. The count becomes {count}."};
constexpr MessageTemplate kTraceBlocked{
    "last-boat.variant.walk.blocked",
    "Way {way} of {ways}: not all these cells are free. The count stays {count}."};
constexpr MessageTemplate kTraceTooSmall{"last-boat.variant.walk.too-small",
                                         "Way {way} of {ways} does not fit inside the field."};

// Counting the placements on each cell takes far longer than the answer, and a larger board is
// too small on the screen to show numbers.
constexpr int kMaxLabelledCells = 10'000;

std::vector<Cell> cells_from(Cell start, const Outline& outline) {
  std::vector<Cell> cells = outline;
  for (Cell& cell : cells) cell = start + cell;
  return cells;
}

// The ships, and the water that they keep the new one off.
Board draw_blocked(const Field& field, const BitGrid& free) {
  Board board = draw_field(field);
  for_each_cell(field.size(), [&](Cell cell) {
    if (field[cell] != kShip && !free.contains(cell)) {
      board.looks[board.size.index_of(cell)] = Look::kZone;
    }
  });
  return board;
}

std::vector<std::int32_t> count_covers(Size size, const Shape& ship, const Placements& placements) {
  Grid<std::int32_t> covers(size);
  for (std::size_t way = 0; way < placements.starts.size(); ++way) {
    for_each_cell(size, [&](Cell start) {
      if (!placements.starts[way].contains(start)) return;
      for (const Cell step : ship.outlines()[way]) ++covers[start + step];
    });
  }
  return covers.values();
}

// The placements of the ship's first outline and its turns.
std::int64_t count_unmirrored(const Shape& ship, const Placements& placements) {
  const std::vector<Outline>& outlines = ship.outlines();
  std::int64_t count = 0;
  Outline turned = outlines.front();
  do {
    count += placements.starts[std::ranges::find(outlines, turned) - outlines.begin()].count();
    for (Cell& cell : turned) cell = {cell.column, -cell.row};
    merge_sort(turned);
    turned = cells_from(Cell{} - turned.front(), turned);
  } while (turned != outlines.front());
  return count;
}

}  // namespace

Scene explain_placements(const Field& field, const Shape& ship, const Placements& placements) {
  const std::int64_t count = placements.count();
  Scene scene = answer_scene(Editor::kCells, std::to_string(count), kCount(count));
  Board& board = scene.board.emplace(draw_blocked(field, placements.free));
  if (count == 0) return scene;

  std::vector<int> counts;
  BitGrid covered = placements.starts.front();
  for (std::size_t way = 0; way < placements.starts.size(); ++way) {
    counts.push_back(placements.starts[way].count());
    if (counts.back() == 0) continue;
    for (const Cell step : ship.outlines()[way]) covered.add_moved(placements.starts[way], step);
  }
  draw_places(board, covered);
  if (counts.size() > 1)
    scene.summary.push_back(kByWay(counts.size(), join_numbers(counts, " + ")));
  if (ship.size() > 1 && field.size().area() <= kMaxLabelledCells) {
    board.labels = count_covers(field.size(), ship, placements);
    scene.summary.push_back(kLabels());
  }
  return scene;
}

Mark describe_cell(const Field& field, const Shape& ship, Touching touching, Cell cell) {
  if (field[cell] == kShip) return {Mark::Kind::kFocus, {}, kTaken()};
  std::vector<Cell> near;
  for (const Cell step : reach_of(touching)) {
    if (field.at_or(cell + step, kWater) == kShip) near.push_back(cell + step);
  }
  if (!near.empty()) return {Mark::Kind::kCause, near, kBlocked(near.size())};

  int count = 0;
  std::vector<Cell> first;
  for (const Outline& outline : ship.outlines()) {
    for (const Cell step : outline) {
      if (!can_place(field, outline, cell - step, touching)) continue;
      if (++count == 1) first = cells_from(cell - step, outline);
    }
  }
  if (count == 0) return {Mark::Kind::kFocus, {}, kNoRoom()};
  return {Mark::Kind::kFocus, std::move(first), count == 1 ? kCoveredOnce() : kCovered(count)};
}

std::optional<Message> find_mistake(const Field& field, const Shape& ship,
                                    const Placements& placements, std::int64_t found) {
  constexpr int kTurnsAndMirrors = 8;
  const std::int64_t expected = placements.count();
  // Too many mistakes give 0 for it to point at one.
  if (found == 0) return std::nullopt;
  for (const auto& [touching, mistake] : {std::pair{Touching::kCorners, kAsIfCorners},
                                          {Touching::kNone, kAsIfNone},
                                          {Touching::kAny, kAsIfAny}}) {
    if (found == find_placements(field, ship, touching).count()) return mistake(expected, found);
  }
  if (found == expected * kTurnsAndMirrors / std::ssize(ship.outlines())) {
    return kRepeats(expected, found);
  }
  // A program may start from either of the two mirror images.
  const std::int64_t unmirrored = count_unmirrored(ship, placements);
  if (found == unmirrored || found == expected - unmirrored) return kNotMirrored(expected, found);
  return std::nullopt;
}

void trace_placements(const Field& field, const Shape& ship, const BitGrid& free, Trace& trace) {
  trace.start_from(draw_blocked(field, free));
  trace.say(kTraceStart());
  const Size size = field.size();
  const std::size_t ways = ship.outlines().size();
  int count = 0;
  for (std::size_t way = 1; way <= ways; ++way) {
    const Outline& outline = ship.outlines()[way - 1];
    const Size box = bounding_size(outline);
    const Size corners{size.rows - box.rows + 1, size.columns - box.columns + 1};
    if (corners.rows < 1 || corners.columns < 1) {
      trace.say(kTraceTooSmall(way, ways));
      continue;
    }
    const Cell indent{0, -top_left(outline).column};
    for (int i = 0; i < corners.area() && !trace.is_cut(); ++i) {
      const std::vector<Cell> cells = cells_from(corners.cell_at(i) + indent, outline);
      if (std::ranges::all_of(cells, [&](Cell cell) { return free.contains(cell); })) {
        trace.step(Mark::Kind::kFound, cells, kTraceFits(way, ways, ++count));
      } else {
        trace.step(Mark::Kind::kCause, cells, kTraceBlocked(way, ways, count));
      }
    }
  }
  trace.say_answer();
}

}  // namespace seabattle::variants::last_boat
