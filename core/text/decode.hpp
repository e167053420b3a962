#pragma once

#include <cstdint>
#include <string>

namespace seabattle {

inline constexpr std::uint64_t kMaxTextBytes = std::uint64_t{32} << 20;

// Throws `too-large` past kMaxTextBytes. Call it before allocating memory for a text.
void require_text_size(std::uint64_t bytes);

// Turns UTF-8, UTF-16 or Windows-1251 into valid UTF-8 with no byte order mark and no closing
// Ctrl-Z. Every other character keeps its line and column. O(size).
std::string decode(std::string bytes);

}  // namespace seabattle
