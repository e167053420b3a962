#pragma once

#include <string_view>

namespace seabattle {

// Throws InputError at the first byte where `bytes` differ from `canonical`, the same input as the
// problem writes it. Only CRLF and a missing last newline are tolerated.
void require_canonical(std::string_view bytes, std::string_view canonical);

}  // namespace seabattle
