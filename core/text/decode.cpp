#include "text/decode.hpp"

#include <array>
#include <cstring>
#include <optional>
#include <string_view>

#include "text/error.hpp"
#include "text/unicode.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kTextTooLarge{"too-large.text", "The text is larger than {limit} MB."};

constexpr char32_t kReplacement = 0xFFFD;

enum class ByteOrder : std::uint8_t { kLittle, kBig };

constexpr bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

bool is_utf8(std::string_view bytes) {
  constexpr std::array<char32_t, 4> kSmallestOfLength{0, 0x80, 0x800, 0x10000};
  for (std::size_t at = 0; at < bytes.size();) {
    // Most texts are ASCII, which is checked eight bytes at a time.
    if (std::uint64_t eight = 0; at + sizeof eight <= bytes.size()) {
      std::memcpy(&eight, &bytes[at], sizeof eight);
      if ((eight & 0x8080'8080'8080'8080U) == 0) {
        at += sizeof eight;
        continue;
      }
    }
    const auto lead = static_cast<unsigned char>(bytes[at]);
    if (lead < 0x80) {
      ++at;
      continue;
    }
    const std::size_t tail = 1U + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (lead < 0xC0 || lead > 0xF4 || at + tail >= bytes.size()) return false;
    for (const char byte : bytes.substr(at + 1, tail)) {
      if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80) return false;
    }
    const char32_t symbol = next_code_point(bytes, at);
    if (symbol < kSmallestOfLength[tail] || symbol > 0x10FFFF || is_surrogate(symbol)) return false;
  }
  return true;
}

std::optional<ByteOrder> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return ByteOrder::kLittle;
  if (bytes.starts_with("\xFE\xFF")) return ByteOrder::kBig;
  // Two bytes could also be a digit and a NUL that a C program printed by mistake.
  if (bytes.size() <= 2 || bytes.size() % 2 != 0) return std::nullopt;
  // Without a byte order mark, detect UTF-16 by its high bytes: 0 for ASCII and 4 for Cyrillic.
  const std::string_view start = bytes.substr(0, 256);
  std::array<std::size_t, 2> high_bytes{};
  for (std::size_t at = 0; at < start.size(); ++at) {
    if (start[at] == 0 || start[at] == 4) ++high_bytes[at % 2];
  }
  if (high_bytes[1] * 4 > start.size()) return ByteOrder::kLittle;
  if (high_bytes[0] * 4 > start.size()) return ByteOrder::kBig;
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
  const std::size_t high = order == ByteOrder::kLittle ? 1 : 0;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return kReplacement;
    return static_cast<unsigned char>(bytes[at + high]) * 256U +
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t symbol = unit_at(at);
    if (symbol >> 10 == 0xD800 >> 10 && unit_at(at + 2) >> 10 == 0xDC00 >> 10) {
      at += 2;
      symbol = 0x10000 + ((symbol & 0x3FFU) << 10 | (unit_at(at) & 0x3FFU));
    }
    append_utf8(text, is_surrogate(symbol) ? kReplacement : symbol);
  }
  return text;
}

std::string from_windows_1251(std::string_view bytes) {
  // Bytes 0x80 to 0xBF; the Russian alphabet follows them in order.
  constexpr std::u16string_view kSigns =
      u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\uFFFD™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї";
  static_assert(kSigns.size() == 0x40);
  std::string text;
  for (const char byte : bytes) {
    char32_t symbol = static_cast<unsigned char>(byte);
    if (symbol >= 0xC0) {
      symbol += U'А' - 0xC0;
    } else if (symbol >= 0x80) {
      symbol = kSigns[symbol - 0x80];
    }
    append_utf8(text, symbol);
  }
  return text;
}

}  // namespace

void require_text_size(std::uint64_t bytes) {
  if (bytes > kMaxTextBytes) throw InputError(kTextTooLarge(kMaxTextBytes >> 20));
}

std::string decode(std::string bytes) {
  require_text_size(bytes.size());
  if (const auto order = utf16_order(bytes)) bytes = from_utf16(bytes, *order);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  if (!is_utf8(bytes)) bytes = from_windows_1251(bytes);
  const std::size_t last = bytes.find_last_not_of(" \t\r\n\x1A");
  const std::size_t ctrl_z = bytes.find('\x1A', last == std::string::npos ? 0 : last);
  if (ctrl_z != std::string::npos) bytes.resize(ctrl_z);
  return bytes;
}

}  // namespace seabattle
