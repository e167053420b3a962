// Statements as one HTML page that needs no other file and no script.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "package/statement.hpp"

namespace seabattle::package {

// For HTML and XML, in an element or in a quoted attribute.
std::string escape_markup(std::string_view text);

// Each statement starts a printed page, under `heading` if there is one. `style` is CSS.
std::string html_page(const std::vector<Statement>& statements, std::string_view heading,
                      std::string_view style);

}  // namespace seabattle::package
