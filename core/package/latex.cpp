#include "package/latex.hpp"

#include "text/unicode.hpp"

namespace seabattle::package {
namespace {

// Empty for a character that stands for itself.
std::string_view latex_command(char32_t symbol) {
  switch (symbol) {
    case '#': return "\\#";
    case '$': return "\\$";
    case '%': return "\\%";
    case '&': return "\\&";
    case '_': return "\\_";
    case '{': return "\\{";
    case '}': return "\\}";
    case '\\': return "\\textbackslash{}";
    case '^': return "\\^{}";
    case '~': return "\\~{}";
    case 0xA0: return "~";
    case U'×': return "$\\times$";
    case U'·': return "$\\cdot$";
    case U'−': return "$-$";
    case U'≤': return "$\\le$";
    case U'≥': return "$\\ge$";
    default: return {};
  }
}

// The digit that `symbol` is a superscript of, or 0.
char raised_digit(char32_t symbol) {
  const std::size_t digit = std::u32string_view(U"⁰¹²³⁴⁵⁶⁷⁸⁹").find(symbol);
  return digit == std::u32string_view::npos ? '\0' : static_cast<char>('0' + digit);
}

// A formula, as judges that turn LaTeX into HTML show those and few other drawings.
std::string ship_formula(const ShipPicture& ship) {
  std::string cells;
  for (const std::string& row : ship.rows) {
    if (!cells.empty()) cells += "\\\\ ";
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (column > 0) cells += '&';
      // The negative spaces make the gaps between columns as narrow as those between rows.
      if (row[column] == '#') cells += R"(\!\blacksquare\!)";
    }
  }
  const std::string count = ship.count.empty() ? "" : ship.count + "\\times";
  return "${" + count + "\\begin{smallmatrix}" + cells + "\\end{smallmatrix}}$";
}

}  // namespace

std::string escape_latex(std::string_view text) {
  std::string latex;
  std::string exponent;
  const auto end_exponent = [&] {
    if (!exponent.empty()) latex += "$^{" + exponent + "}$";
    exponent.clear();
  };
  for (std::size_t at = 0; at < text.size();) {
    const char32_t symbol = next_code_point(text, at);
    if (const char digit = raised_digit(symbol)) {
      exponent += digit;
      continue;
    }
    end_exponent();
    const std::string_view command = latex_command(symbol);
    if (command.empty()) append_utf8(latex, symbol);
    latex += command;
  }
  end_exponent();
  return latex;
}

std::string latex_text(const std::vector<Paragraph>& paragraphs) {
  std::string latex;
  for (const Paragraph& paragraph : paragraphs) {
    if (!latex.empty()) latex += '\n';
    for (const Span& span : paragraph.spans) {
      // Without the quotes, a "." that stands for water would be read as a full stop.
      const std::string text = escape_latex(span.text);
      latex += span.is_code ? "``\\texttt{" + text + "}''" : text;
    }
    std::string ships;
    for (const ShipPicture& ship : paragraph.ships) {
      ships += (ships.empty() ? "" : " $\\quad$\n") + ship_formula(ship);
    }
    if (!ships.empty()) latex += "\\begin{center}\n" + ships + "\n\\end{center}";
    latex += '\n';
  }
  return latex;
}

std::string latex_scoring(const Statement& statement) {
  const auto row = [](std::string_view tests, std::string_view points) {
    return escape_latex(tests) + " & " + escape_latex(points) + " \\\\ \\hline\n";
  };
  std::string latex = escape_latex(statement.label("scoring-rule")) +
                      "\n\n\\begin{center}\n\\begin{tabular}{|l|r|} \\hline\n" +
                      row(statement.label("tests"), statement.label("points"));
  for (const judging::GroupScore& group : statement.groups) {
    latex += row(statement.label(group), std::to_string(group.max_points));
  }
  return latex + "\\end{tabular}\n\\end{center}\n";
}

}  // namespace seabattle::package
