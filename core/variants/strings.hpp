// The string functions that ids, texts and programs share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace seabattle::variants {

// At least one piece; empty ones are kept.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// These two take valid UTF-8.
std::string_view trim(std::string_view text);
int count_characters(std::string_view text);

}  // namespace seabattle::variants
