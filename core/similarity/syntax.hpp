// The languages that the similarity check knows, and their fixed words.
#pragma once

#include <cstdint>
#include <string_view>

namespace seabattle::similarity {

// C and C++ are one, so that a C program handed in as C++ is still the same program.
enum class Syntax : std::uint8_t { kPython, kC, kPascal, kGeneric };

// `language` is a language's id, a file's extension or a file's name, in any case.
Syntax syntax_of(std::string_view language);

// A keyword, or a library name that no program takes for its own, such as `cout`.
bool is_reserved(Syntax syntax, std::string_view word);
// Programs do take these for their own: `count`, `max` and `size` are common variables.
bool is_library_function(std::string_view word);
bool is_library_template(std::string_view word);
// Whether a Python statement that begins with this word opens a block.
bool opens_block(std::string_view word);

}  // namespace seabattle::similarity
