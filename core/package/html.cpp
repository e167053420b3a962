// The class names are those of Polygon's HTML, by which importers find a statement's parts.
#include "package/html.hpp"

namespace seabattle::package {
namespace {

std::string div(std::string_view name, std::string_view html) {
  return "<div class=\"" + std::string(name) + "\">" + std::string(html) + "</div>\n";
}

std::string element(const std::string& tag, std::string_view text) {
  return '<' + tag + '>' + escape_markup(text) + "</" + tag + '>';
}

std::string ship_svg(const ShipPicture& ship) {
  constexpr std::size_t kCellPixels = 16;
  const std::size_t rows = ship.rows.size();
  const std::size_t columns = ship.rows.front().size();
  std::string cells;
  std::string drawing;
  for (std::size_t row = 0; row < rows; ++row) {
    drawing += (row == 0 ? "" : "/") + ship.rows[row];
    for (std::size_t column = 0; column < columns; ++column) {
      if (ship.rows[row][column] != '#') continue;
      cells += 'M' + std::to_string(column) + ' ' + std::to_string(row) + "h1v1h-1z";
    }
  }
  return R"(<svg role="img" aria-label=")" + escape_markup(drawing) + "\" width=\"" +
         std::to_string(columns * kCellPixels) + "\" height=\"" +
         std::to_string(rows * kCellPixels) + "\" viewBox=\"0 0 " + std::to_string(columns) + ' ' +
         std::to_string(rows) + R"("><path fill="#345" stroke="#fff" stroke-width=".1" d=")" +
         cells + "\"/></svg>";
}

std::string html_text(const std::vector<Paragraph>& paragraphs) {
  std::string html;
  for (const Paragraph& paragraph : paragraphs) {
    html += paragraph.ships.empty() ? "<p>" : "<p class=\"ships\">";
    for (const Span& span : paragraph.spans) {
      html += span.is_code ? element("code", span.text) : escape_markup(span.text);
    }
    for (const ShipPicture& ship : paragraph.ships) {
      const std::string count = ship.count.empty() ? "" : escape_markup(ship.count) + " × ";
      html += "<span>" + count + ship_svg(ship) + "</span> ";
    }
    html += "</p>\n";
  }
  return html;
}

std::string html_header(const Statement& statement) {
  const auto property = [&](std::string_view name, std::string_view value) {
    return div(name,
               div("property-title", escape_markup(statement.label(name))) + escape_markup(value));
  };
  const std::string letter = statement.letter.empty() ? "" : statement.letter + ". ";
  return div("header", "<h1 class=\"title\">" + escape_markup(letter + statement.title) +
                           "</h1>\n" + property("time-limit", statement.time_limit) +
                           property("memory-limit", statement.memory_limit) +
                           property("input-file", statement.label("standard-input")) +
                           property("output-file", statement.label("standard-output")));
}

std::string html_samples(const Statement& statement) {
  const auto side = [&](std::string_view name, std::string_view label, std::string_view text) {
    return div(name, div("title", escape_markup(statement.label(label))) + element("pre", text));
  };
  std::string html;
  for (const Test& sample : statement.samples) {
    html += div("sample-test", side("input", "input-file", sample.input) +
                                   side("output", "output-file", sample.answer));
  }
  return html;
}

std::string html_scoring(const Statement& statement) {
  std::string html = element("p", statement.label("scoring-rule")) + "\n<table>\n<tr>" +
                     element("th", statement.label("tests")) +
                     element("th", statement.label("points")) + "</tr>\n";
  for (const judging::GroupScore& group : statement.groups) {
    html += "<tr>" + element("td", statement.label(group)) +
            element("td", std::to_string(group.max_points)) + "</tr>\n";
  }
  return html + "</table>";
}

std::string html_statement(const Statement& statement) {
  const auto section = [&](std::string_view name, std::string_view label, const std::string& html) {
    return div(name, "<h2 class=\"section-title\">" + escape_markup(statement.label(label)) +
                         "</h2>\n" + html);
  };
  std::string html = html_header(statement) + div("legend", html_text(statement.legend)) +
                     section("input-specification", "input", html_text(statement.input)) +
                     section("output-specification", "output", html_text(statement.output));
  if (!statement.groups.empty()) html += section("scoring", "scoring", html_scoring(statement));
  const char* const examples = statement.samples.size() == 1 ? "example" : "examples";
  return div("problem-statement",
             html + section("sample-tests", examples, html_samples(statement)));
}

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char symbol : text) {
    switch (symbol) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      // Neither language allows the other control characters, even escaped.
      default: escaped += symbol != '\n' && static_cast<unsigned char>(symbol) < ' ' ? ' ' : symbol;
    }
  }
  return escaped;
}

std::string html_page(const std::vector<Statement>& statements, std::string_view heading,
                      std::string_view style) {
  const Statement& first = statements.front();
  std::string_view title = heading;
  if (title.empty()) title = first.letter.empty() ? first.title : first.label("problems");
  std::string html = "<!DOCTYPE html>\n<html lang=\"" + escape_markup(first.language) +
                     "\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width\">\n" +
                     element("title", title) + "\n<style>\n" + std::string(style) +
                     "</style>\n</head>\n<body>\n";
  for (const Statement& statement : statements) {
    html += "<article lang=\"" + escape_markup(statement.language) + "\">\n";
    if (!heading.empty()) html += div("contest", escape_markup(heading));
    html += html_statement(statement) + "</article>\n";
  }
  return html + "</body>\n</html>\n";
}

}  // namespace seabattle::package
