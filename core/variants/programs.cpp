#include "variants/programs.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "variants/id.hpp"
#include "variants/strings.hpp"

namespace seabattle::variants {
namespace {

// Where the value starts in `line`, if the line defines the constant.
std::optional<std::size_t> find_value(std::string_view line, std::string_view name) {
  const std::string define = "#define " + std::string(name) + ' ';
  if (line.starts_with(define)) return define.size();
  constexpr std::string_view kEquals = " = ";
  const std::size_t equals = line.find(kEquals);
  if (equals == std::string_view::npos || line.find_first_of(" #/") == 0) return std::nullopt;
  // The name is the last word before an array's bounds or Python's type.
  const std::string_view declared = line.substr(0, equals);
  const std::string_view head =
      declared.substr(0, std::min(declared.find('['), declared.find(": ")));
  if (split(head, ' ').back() != name) return std::nullopt;
  return equals + kEquals.size();
}

// The length of the value that starts `text`. No string in a value holds a bracket.
std::size_t value_length(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char symbol = text[at];
    if (symbol == '(' || symbol == '[' || symbol == '{') ++depth;
    if (symbol == ')' || symbol == ']' || symbol == '}') --depth;
    const bool starts_comment = text.substr(at).starts_with("  ");
    if (depth == 0 && (symbol == ';' || symbol == '\n' || starts_comment)) return at;
  }
  return text.size();
}

void set_constant(std::string& source, const Constant& constant) {
  std::size_t offset = 0;
  for (const std::string_view line : split(source, '\n')) {
    if (const auto column = find_value(line, constant.name)) {
      const std::size_t start = offset + *column;
      source.replace(start, value_length(std::string_view(source).substr(start)), constant.value);
      return;
    }
    offset += line.size() + 1;
  }
}

}  // namespace

std::string variant_program(const Problem& problem, std::string_view file_name,
                            std::string source) {
  const ParsedId id = read_id(problem.info().id);
  if (!id.has_own_rules()) return source;
  const Syntax syntax = file_name.ends_with(".py") ? Syntax::kPython : Syntax::kC;
  for (const Constant& constant : id.family->constants(id.rules, syntax)) {
    set_constant(source, constant);
  }
  return id.family->edit_program(id.rules, syntax, std::move(source));
}

std::string bool_literal(bool value, Syntax syntax) {
  if (syntax == Syntax::kPython) return value ? "True" : "False";
  return value ? "true" : "false";
}

std::string list_literal(const std::vector<std::string>& items, Syntax syntax) {
  // With a declaration before it, a line then has about 64 characters.
  constexpr std::size_t kMaxWidth = 36;
  std::string body = join(items, ", ");
  if (body.size() > kMaxWidth) {
    body = replace_all('\n' + join(items, ",\n"), "\n", "\n    ") + ",\n";
  }
  return syntax == Syntax::kPython ? '[' + body + ']' : '{' + body + '}';
}

std::string drawing_literal(const Shape& shape, Syntax syntax) {
  const std::string drawing = write_drawing(shape);
  std::vector<std::string> rows;
  for (const std::string_view row : split(drawing, '/')) {
    rows.push_back('"' + std::string(row) + '"');
  }
  return list_literal(rows, syntax);
}

}  // namespace seabattle::variants
