#include "problems/l_ships/problem.hpp"

#include <algorithm>

#include "base/merge_sort.hpp"
#include "formats/field_text.hpp"
#include "problems/l_ships/tests.hpp"
#include "problems/l_ships/trace.hpp"

namespace seabattle::l_ships {
namespace {

constexpr MessageTemplate kNoCount{"l-ships.no-count",
                                   "There is no number of fields, so this was read as one field."};
constexpr MessageTemplate kNoShip{"l-ships.no-ship",
                                  "Field {field} has no ship, which the contest never allows."};
constexpr MessageTemplate kMissingField{"l-ships.missing-field",
                                        "Field {field} of {fields} is missing."};
constexpr MessageTemplate kExtraField{"left-over.field",
                                      "Another field starts here, but t is {count}."};
constexpr MessageTemplate kCountMissing{"left-over.no-count",
                                        "A second field starts here, but the number of fields, t, "
                                        "is missing. Put it on the first line."};
constexpr MessageTemplate kWrongSizes{"l-ships.wrong-sizes",
                                      "Field {field}: the sizes are “{expected}”, not “{found}”."};
constexpr MessageTemplate kUnsorted{
    "l-ships.unsorted", "Field {field}: the sizes are right, but must go from small to large."};

// `t` is there unless the text opens with rows, or with a size line and then rows.
bool has_count(const Reader& reader) {
  if (starts_with_rows(reader, kWaterAndShips)) return false;
  Scanner scanner = reader.look_ahead();
  scanner.next();
  const Token second = scanner.next();
  const Token third = scanner.next();
  return second.starts_line || !second.integer() || (third.integer() && !third.starts_line);
}

// Names the cause if a size line follows the last field.
void reject_extra_field(const Reader& reader, bool counted, std::int64_t count) {
  Scanner scanner = reader.look_ahead();
  const Token rows = scanner.next();
  if (rows.integer() && scanner.next().integer()) {
    reader.fail(counted ? kExtraField(count) : kCountMissing(), rows.offset);
  }
}

template <class Integer>
std::string list_sizes(const std::vector<Integer>& sizes) {
  constexpr std::size_t kMaxListed = 70;
  if (sizes.size() <= kMaxListed) return join_numbers(sizes);
  return join_numbers(std::span(sizes).first(kMaxListed)) + " …";
}

// Reads the output for one field, and says what is wrong with it, if anything.
std::optional<Message> find_mistake(const std::optional<SizeCounts>& right, int part,
                                    OutputReader& output) {
  if (auto wrong = find_wrong_verdict(right.has_value(), part, output)) return wrong;
  if (!right) return std::nullopt;

  const std::vector<int> sizes = sizes_of(*right);
  std::vector<std::int64_t> found;
  // A YES with no sizes after it is a malformed output, not a wrong list.
  if (!sizes.empty()) found.push_back(output.integer());
  while (output.integer_follows()) found.push_back(output.integer());
  if (std::ranges::equal(found, sizes)) return std::nullopt;
  const std::string listed = list_sizes(found);
  merge_sort(found);
  if (std::ranges::equal(found, sizes)) return kUnsorted(part + 1);
  return kWrongSizes(part + 1, list_sizes(sizes), listed);
}

std::vector<std::uint8_t> verdicts_of(const Answers& answers) {
  std::vector<std::uint8_t> verdicts;
  for (const auto& counts : answers) verdicts.push_back(counts ? 1 : 0);
  return verdicts;
}

}  // namespace

ProblemInfo LShips::info() const {
  const std::string ten_ships =
      "6 13\n.*..*..**.*.*\n**.....*.....\n..........*.*\n**..***..**.*\n.*..*.......*\n"
      "....*.*..****\n";
  const std::string four_corners = "5 5\n**.**\n*...*\n.....\n*...*\n**.**\n";
  return {.id = "l-ships",
          .title = "L-shaped ships",
          .source = "Ozon Route 256, 2022",
          .original_titles = {"Г-образный морской бой"},
          .unit = Unit::kShips,
          .difficulty = 3,
          .is_main = true,
          .seconds = 5,
          .megabytes = 256,
          .has_source_limits = true,
          .samples = {"3\n1 1\n*\n" + four_corners + ten_ships,
                      "4\n2 2\n.*\n*.\n3 4\n****\n*...\n*..*\n4 3\n.**\n.*.\n.*.\n**.\n"
                      "2 1\n*\n*\n"},
          .opening = "3\n" + ten_ships +
                     "6 8\n***..*..\n*....*..\n*....**.\n.*......\n"
                     "...*..**\n..**...*\n" +
                     four_corners,
          .resizable = true};
}

Message LShips::describe_legal(int ships) const { return kLegalField(ships); }

Message LShips::describe_ship(std::size_t cells) const { return describe_shape(cells); }

Field LShips::generate_field(Size size, Random& random) const { return random_field(size, random); }

Fields LShips::read(Reader& reader) const {
  const SizeLine size_line{.rows = "n",
                           .columns = "m",
                           .contest_max = largest_.rows,
                           .contest_max_columns = largest_.columns};
  const bool counted = has_count(reader);
  if (!counted) reader.note(kNoCount(), reader.look_ahead().next().offset);
  const std::int64_t count = counted ? reader.positive("t", kMaxFields).value : 1;

  Fields fields;
  for (std::int64_t number = 1; number <= count; ++number) {
    const Token first = reader.look_ahead().next();
    if (counted && !first) reader.fail(kMissingField(number, count), first.offset);
    fields.push_back(counted ? read_field(reader, size_line, kWaterAndShips)
                             : read_sized_or_bare_field(reader, size_line, kWaterAndShips));
    if (std::ranges::count(fields.back().values(), kShip) == 0) {
      reader.note(kNoShip(number), first.offset);
    }
  }
  reject_extra_field(reader, counted, count);
  return fields;
}

std::string LShips::write(const Fields& fields) const { return write_fields(fields); }

void LShips::apply(Fields& fields, const Edit& edit, Random& random) const {
  edit_fields(fields, edit, [&](Size size) { return generate_field(size, random); });
}

Answers LShips::answer(const Fields& fields) const {
  Answers answers;
  answers.reserve(fields.size());
  for (const Field& field : fields) answers.push_back(count_ships(field, rules_));
  return answers;
}

std::string LShips::print(const Answers& answers) const {
  std::string text;
  for (const auto& counts : answers) {
    text += counts ? "YES\n" + join_numbers(sizes_of(*counts)) + '\n' : "NO\n";
  }
  return text;
}

Judgement LShips::check_output(const Fields& fields, const Answers& answers,
                               OutputReader& output) const {
  for (int part = 0; part < std::ssize(answers); ++part) {
    if (auto mistake = find_mistake(answers[part], part, output)) {
      return reject(std::move(*mistake), explain(fields, answers, part));
    }
  }
  output.finish();
  return accept(explain(fields, answers, 0));
}

Scene LShips::explain(const Fields& fields, const Answers& answers, int part) const {
  return explain_and_describe(fields, answers, part, {-1, -1}).scene;
}

SceneWithMark LShips::explain_and_describe(const Fields& fields, const Answers& answers, int part,
                                           Cell cell) const {
  part = clamp_part(part, fields);
  const Validation validation = validate_field(fields[part], rules_, kMaxFaultsShown);
  Scene scene =
      explain_validation(fields[part], validation, describe_legal(validation.ships.count()), part,
                         verdicts_of(answers));
  if (!fields[part].size().contains(cell)) return {std::move(scene)};
  return {std::move(scene), inspect_validation(validation, cell)};
}

std::optional<Mark> LShips::describe(const Fields& fields, int part, Cell cell) const {
  return describe_cell(fields, part, rules_, cell);
}

void LShips::record_trace(const Fields& fields, const Answers& answers, Trace& trace) const {
  trace_groups(
      fields[trace.part()], rules_, [&](std::size_t cells) { return describe_ship(cells); }, trace);
  trace_answer(answers[trace.part()], trace);
}

void LShips::add_tests(TestSet& set) const { add_cases(set); }

Fields LShips::generate(Scale scale, Random& random) const { return random_fields(scale, random); }

void LShips::shrink(Fields& fields, Shrinker& shrinker) const {
  shrink_list(fields, shrinker);
  for (Field& field : fields) shrink_field(field, shrinker);
}

const Problem& problem() {
  static const LShips instance(rules(), {kMaxSide, kMaxSide});
  return instance;
}

}  // namespace seabattle::l_ships
