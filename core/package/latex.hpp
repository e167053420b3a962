// The parts of a statement as LaTeX. They need only amsmath and amssymb, and no picture files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "package/statement.hpp"

namespace seabattle::package {

std::string escape_latex(std::string_view text);
std::string latex_text(const std::vector<Paragraph>& paragraphs);
// The rule and the table of points.
std::string latex_scoring(const Statement& statement);

}  // namespace seabattle::package
