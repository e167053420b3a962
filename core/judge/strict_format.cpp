#include "judge/strict_format.hpp"

#include "text/error.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kWantsCharacter{"format", "The contest’s format has “{character}” here."};
constexpr MessageTemplate kWantsSpace{"format.space", "The contest’s format has one space here."};
constexpr MessageTemplate kWantsLineEnd{"format.line-end",
                                        "The contest’s format ends the line here."};
constexpr MessageTemplate kWantsEnd{"format.end",
                                    "The contest’s format ends the text before this."};

Message expect(char character) {
  if (character == ' ') return kWantsSpace();
  return character == '\n' ? kWantsLineEnd() : kWantsCharacter(std::string(1, character));
}

}  // namespace

void require_canonical(std::string_view bytes, std::string_view canonical) {
  std::size_t at = 0;
  for (std::size_t i = 0; i < canonical.size(); ++i, ++at) {
    if (at == bytes.size() && i + 1 == canonical.size()) return;
    if (canonical[i] == '\n' && bytes.substr(at).starts_with("\r\n")) ++at;
    if (at == bytes.size() || bytes[at] != canonical[i]) {
      throw InputError(Remark{expect(canonical[i]), locate(bytes, at)});
    }
  }
  if (at < bytes.size()) throw InputError(Remark{kWantsEnd(), locate(bytes, at)});
}

}  // namespace seabattle
