#include "problems/common/rows.hpp"

#include <algorithm>

namespace seabattle {
namespace {

constexpr MessageTemplate kNoRoom{
    "no-room", "The ships do not fit: the row has room for {room}, and not {ships}."};
constexpr MessageTemplate kGap{
    "row.gap", "This gap of {cells} {cells|cell|cells} has room for {room} {room|ship|ships}."};
constexpr MessageTemplate kMiss{"row.miss", "A miss."};
constexpr MessageTemplate kShips{"setting.ships", "Ships"};

void drop_cells(Row& row, Shrinker& shrinker) {
  const IndexRange dropped = pick_range(static_cast<int>(row.length), shrinker);
  const int count = dropped.end - dropped.begin;
  std::erase_if(row.shots,
                [&](std::int64_t shot) { return shot >= dropped.begin && shot < dropped.end; });
  for (std::int64_t& shot : row.shots) shot -= shot >= dropped.end ? count : 0;
  row.length -= count;
  row.ship_length = std::clamp<std::int64_t>(row.length, 1, row.ship_length);
}

}  // namespace

Row read_row(Reader& reader, const RowNames& names, Touching touching) {
  const auto next = [&](int name) { return reader.positive(names.at(name), kMaxRowLength).value; };
  return {next(0), next(1), next(2), touching};
}

std::string write_row(const Row& row) {
  return join_numbers(std::array{row.length, row.ships, row.ship_length});
}

std::string write_cells(std::vector<std::int64_t> cells) {
  for (std::int64_t& cell : cells) ++cell;
  return cells.empty() ? "" : join_numbers(cells) + '\n';
}

std::vector<Parameter> parameters_of(Row& row, const RowNames& names) {
  return {{names[0], kRowLength(), &row.length},
          {names[1], kShips(), &row.ships},
          {names[2], kShipLength(), &row.ship_length}};
}

void require_room(const Row& row, std::int64_t misses, const Reader& reader, std::size_t offset) {
  const std::int64_t room = Gaps(row).room_after(misses);
  if (room < row.ships) reader.fail(kNoRoom(room, row.ships), offset);
}

void edit_row(Row& row, const Edit& edit) {
  for (const Cell cell : edit.cells) {
    const auto shot = std::ranges::find(row.shots, cell.column);
    if (shot == row.shots.end() && edit.kind == Edit::Kind::kPaint) {
      row.shots.push_back(cell.column);
    } else if (shot != row.shots.end() && edit.kind == Edit::Kind::kErase) {
      row.shots.erase(shot);
    }
  }
  if (edit.kind == Edit::Kind::kClear) row.shots.clear();
  std::erase_if(row.shots, [&](std::int64_t shot) { return shot < 0 || shot >= row.length; });
}

void draw_hidden_ships(Overview& overview, const Row& row, std::int64_t misses) {
  if (overview.is_scaled()) return;
  for (const std::int64_t first : Gaps(row).pack(misses, row.ships)) {
    overview.add_ship(Rectangle::in_row(first, row.ship_length), Look::kNewShip);
  }
}

std::optional<Mark> describe_gap(const Row& row, std::int64_t misses, Cell cell) {
  if (!Rectangle::in_row(0, row.length).contains(cell)) return std::nullopt;
  const Overview overview = Overview::of_row(row.length);
  if (overview.is_scaled()) return Mark{Mark::Kind::kFocus, {}, overview.legend()};
  const Gaps gaps(row);
  for (const Rectangle& gap : gaps.after(misses)) {
    if (gap.contains(cell))
      return overview.mark(Mark::Kind::kFocus, gap, kGap(gap.width(), gaps.room_in(gap)));
  }
  return Mark{Mark::Kind::kFocus, {}, kMiss()};
}

Row random_row(Scale scale, Random& random) {
  return {by_scale(scale, random.between(4, 20), 300, kMaxRowLength), 1,
          random.between(1, by_scale(scale, 4, 10, 30))};
}

void shrink_row(Row& row, Shrinker& shrinker) {
  drop_cells(row, shrinker);
  shrink_list(row.shots, shrinker);
  shrink_number(row.ships, 1, shrinker);
  shrink_number(row.ship_length, 1, shrinker);
}

}  // namespace seabattle
