#include "package/judge_sources.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

#include "formats/order_text.hpp"
#include "problems/judge_format.hpp"
#include "problems/list.hpp"
#include "variants/strings.hpp"
#include "variants/variant.hpp"

namespace seabattle {

#define PROBLEM(folder)       \
  namespace folder {          \
  JudgeFormat judge_format(); \
  }
#include "problems/list.def"
#undef PROBLEM

namespace {

JudgeFormat format_of(const Problem& problem) {
  constexpr std::array kFormats{
#define PROBLEM(folder) &folder::judge_format,
#include "problems/list.def"
#undef PROBLEM
  };
  problem.require_answers();
  const auto stock = all_problems();
  const Problem* family = &find_stock_problem(problem.info().family());
  return kFormats[std::ranges::find(stock, family) - stock.begin()]();
}

// A file of package/sources, with the text of each file that it includes from there.
class SingleSource {
 public:
  SingleSource(const std::map<std::string, std::string>& sources, const std::string& name,
               PackageFormat format)
      : sources_(sources) {
    append(name);
    set_flag("kIsIcpc", format == PackageFormat::kIcpc);
  }

  // Replaces the value in the first `NAME = value;`.
  void set(const std::string& name, const std::string& value) {
    const std::string start = ' ' + name + " = ";
    const std::size_t found = text_.find(start);
    if (found == std::string::npos) throw std::invalid_argument("No source defines " + name);
    const std::size_t begin = found + start.size();
    // A value that starts on its own line leaves no space after the sign.
    const std::size_t from = value.starts_with('\n') ? begin - 1 : begin;
    text_.replace(from, text_.find(";\n", begin) - from, value);
  }

  void set_flag(const std::string& name, bool value) { set(name, value ? "true" : "false"); }

  // A string literal with each piece on its own line. No piece may need an escape.
  void set_pieces(const std::string& name, const std::vector<std::string>& pieces) {
    set(name, "\n    \"" + variants::join(pieces, "\"\n    \"") + '"');
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void append(const std::string& name) {
    constexpr std::string_view kInclude = "#include \"package/sources/";
    if (std::ranges::count(appended_, name) > 0) return;
    appended_.push_back(name);
    const auto source = sources_.find(name);
    if (source == sources_.end()) throw std::invalid_argument("There is no source " + name);
    for (std::string_view line : variants::split(source->second, '\n')) {
      // Git may have checked the files out with CRLF.
      if (line.ends_with('\r')) line.remove_suffix(1);
      if (line.starts_with(kInclude)) {
        append(std::string(line.substr(kInclude.size(), line.size() - kInclude.size() - 1)));
      } else if (line != "#pragma once" && !(line.empty() && text_.ends_with("\n\n"))) {
        text_.append(line) += '\n';
      }
    }
  }

  const std::map<std::string, std::string>& sources_;
  std::vector<std::string> appended_;
  std::string text_;
};

std::string steps_literal(std::span<const Cell> steps) {
  std::vector<std::string> items;
  for (const auto [row, column] : steps) {
    items.push_back('{' + std::to_string(row) + ", " + std::to_string(column) + '}');
  }
  return '{' + variants::join(items, ", ") + '}';
}

std::string fleet_literal(const Fleet& fleet) {
  std::string text = "{\n";
  for (const auto& [shape, ships] : fleet) {
    std::vector<std::string> outlines;
    for (const Outline& outline : shape.outlines()) outlines.push_back(steps_literal(outline));
    text += "      {" + std::to_string(ships) + ", {" + variants::join(outlines, ",\n           ") +
            "}},\n";
  }
  return text + "  }";
}

// The rows of a field with '#' on each cell that some legal placement covers. Such a cell is
// covered by the answer to any order that shoots it last.
std::vector<std::string> coverable_cells(const Problem& hardest_fleet, Size size) {
  std::vector<std::string> rows(size.rows, std::string(size.columns, '.'));
  for_each_cell(size, [&](Cell last) {
    if (rows[last.row][last.column] == '#') return;
    std::vector<int> rounds(size.area());
    std::iota(rounds.begin(), rounds.end(), 1);
    std::swap(rounds[size.index_of(last)], rounds.back());
    const std::string input = write_order(Grid<int>(size, std::move(rounds)));
    const std::string answer = hardest_fleet.solve(input, std::nullopt).output;
    for_each_cell(size, [&](Cell cell) {
      const bool is_ship = answer[cell.row * (size.columns + 1) + cell.column] == '#';
      if (is_ship) rows[cell.row][cell.column] = '#';
    });
  });
  return rows;
}

}  // namespace

std::string checker_source(const Problem& problem, PackageFormat format,
                           const std::map<std::string, std::string>& sources) {
  const JudgeFormat output = format_of(problem);
  if (output.checker.empty()) {
    SingleSource source(sources, "token_checker.cpp", format);
    source.set("kWords", '"' + std::string(output.words) + '"');
    source.set("kTokenCount", std::to_string(output.token_count));
    source.set_flag("kHasVerdicts", output.has_verdicts);
    source.set_flag("kHasLongNumbers", output.has_long_numbers);
    return source.text();
  }
  SingleSource source(sources, std::string(output.checker), format);
  if (problem.info().family() == "hardest-fleet") {
    const std::optional<variants::Rules> rules = variants::rules_of(problem);
    if (!rules || rules->touching == Touching::kAny) {
      throw std::logic_error("The checker needs a fleet whose ships never share a side.");
    }
    source.set("kRows", std::to_string(rules->size.rows));
    source.set("kColumns", std::to_string(rules->size.columns));
    source.set_pieces("kCoverable", coverable_cells(problem, rules->size));
    source.set("fleet", fleet_literal(rules->fleet));
    source.set("reach", steps_literal(reach_of(rules->touching)));
  }
  return source.text();
}

std::string validator_source(const Problem& problem, PackageFormat format,
                             const std::map<std::string, std::string>& sources) {
  const JudgeFormat description = format_of(problem);
  const std::optional<variants::Rules> rules = variants::rules_of(problem);
  std::vector<std::string> clauses;
  for (auto [name, value] : description.bounds) {
    if (rules && name == "rows") value = rules->size.rows;
    if (rules && name == "columns") value = rules->size.columns;
    clauses.push_back("let " + std::string(name) + ' ' + std::to_string(value) + "\\n");
  }
  for (const std::string_view clause : variants::split(description.input, '\n')) {
    if (!clause.empty()) clauses.push_back(std::string(clause) + "\\n");
  }
  SingleSource source(sources, std::string(description.validator), format);
  source.set_pieces("kFormat", clauses);
  return source.text();
}

}  // namespace seabattle
