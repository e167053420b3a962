#include "formats/field_text.hpp"
#include "grid/random_fields.hpp"
#include "problems/last_boat/solution.hpp"
#include "problems/last_boat/tests.hpp"
#include "problems/last_boat/trace.hpp"
#include "problems/typed_problem.hpp"
#include "scene/drawing.hpp"

namespace seabattle::last_boat {
namespace {

constexpr MessageTemplate kCount{
    "last-boat.count",
    "{places} {places|cell has|cells have} no ship on {places|it|them} or "
    "beside {places|it|them}."};
constexpr MessageTemplate kTaken{"last-boat.taken", "A ship is already here."};
constexpr MessageTemplate kBlocked{
    "last-boat.blocked", "No room: it shares a side with {ships} ship {ships|cell|cells}."};
constexpr MessageTemplate kFree{"last-boat.free", "The boat fits here."};
constexpr MessageTemplate kFreeByCorner{"last-boat.free-by-corner",
                                        "The boat fits here: a ship at a corner does not matter."};
constexpr MessageTemplate kCornersCounted{
    "last-boat.corners-counted",
    "The answer is {expected}, not {found}, which is what you get "
    "if corners count as neighbours; only sides do."};
constexpr MessageTemplate kMissedPlaces{
    "last-boat.missed-places", "These places touch a ship only at a corner, so they count."};

constexpr SizeLine kSizeLine{"N", "M", kMaxSide};

bool has_ship_at_corner(const Field& field, Cell cell) {
  bool found = false;
  for (const Cell step : kCorners) found |= field.at_or(cell + step, kWater) == kShip;
  return found;
}

// The places that a program loses when it takes corners for neighbours.
std::vector<Cell> places_by_corners(const Field& field, const BitGrid& places) {
  std::vector<Cell> cells;
  for_each_cell(field.size(), [&](Cell cell) {
    if (places.contains(cell) && has_ship_at_corner(field, cell)) cells.push_back(cell);
  });
  return cells;
}

class LastBoat final : public TypedProblem<Field, BitGrid> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "last-boat",
            .title = "The last boat",
            .source = "acmp.ru 493",
            .original_titles = {"Морской бой - 2", "Морской бой - 3", "Теңіз шайқасы - 3"},
            .unit = Unit::kScan,
            .difficulty = 1,
            .is_main = true,
            .seconds = 1,
            .megabytes = 16,
            .has_source_limits = true,
            .samples = {"4 4\n****\n**..\n*...\n*...\n", "4 3\n***\n...\n...\n***\n"},
            .opening =
                "7 8\n****..*.\n......*.\n*.......\n*..***..\n*......*\n..*.....\n"
                "..*..**.\n",
            .resizable = true};
  }

 private:
  [[nodiscard]] Field read(Reader& reader) const override {
    return read_sized_or_bare_field(reader, kSizeLine, kWaterAndShips);
  }

  [[nodiscard]] std::string write(const Field& field) const override { return write_field(field); }

  void apply(Field& field, const Edit& edit, Random& random) const override {
    if (edit.kind == Edit::Kind::kRandom) {
      field = scatter_ships(field.size(), russian_fleet(), Touching::kNone, random);
    }
    edit_field(field, edit);
  }

  [[nodiscard]] BitGrid answer(const Field& field) const override { return places_for_boat(field); }

  [[nodiscard]] std::string print(const BitGrid& places) const override {
    return std::to_string(places.count()) + '\n';
  }

  [[nodiscard]] Judgement check_output(const Field& field, const BitGrid& places,
                                       OutputReader& output) const override {
    const std::int64_t found = output.integer();
    output.finish();
    const int expected = places.count();
    Scene scene = explain(field, places, 0);
    if (found < expected) {
      std::vector<Cell> missed = places_by_corners(field, places);
      if (found == expected - std::ssize(missed)) {
        scene.marks.push_back({Mark::Kind::kFault, first_cells(missed), kMissedPlaces()});
        return reject(kCornersCounted(expected, found), std::move(scene));
      }
    }
    return compare(std::to_string(expected), std::to_string(found), std::move(scene));
  }

  [[nodiscard]] Scene explain(const Field& field, const BitGrid& places,
                              int /*part*/) const override {
    const std::string count = std::to_string(places.count());
    Scene scene = answer_scene(Editor::kCells, count, kCount(count));
    draw_places(scene.board.emplace(draw_field(field)), places);
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Field& field, int /*part*/,
                                             Cell cell) const override {
    if (!field.size().contains(cell)) return std::nullopt;
    if (field[cell] == kShip) return Mark{Mark::Kind::kFocus, {}, kTaken()};
    if (const auto beside = ships_beside(field, cell); !beside.empty()) {
      return Mark{Mark::Kind::kCause, beside, kBlocked(beside.size())};
    }
    const bool by_corner = has_ship_at_corner(field, cell);
    return Mark{Mark::Kind::kFocus, {}, by_corner ? kFreeByCorner() : kFree()};
  }

  void record_trace(const Field& field, const BitGrid& /*places*/, Trace& trace) const override {
    trace_cells(field, trace);
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Field generate(Scale scale, Random& random) const override {
    return random_field(scale, random);
  }

  void shrink(Field& field, Shrinker& shrinker) const override { shrink_field(field, shrinker); }
};

}  // namespace

const Problem& problem() {
  static const LastBoat instance;
  return instance;
}

}  // namespace seabattle::last_boat
