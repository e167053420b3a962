#pragma once

// Reduces an output in UTF-8, UTF-16 or Windows-1251 to ASCII, so that the rest need not know of
// encodings, line ends or kinds of space.

#include <algorithm>
#include <string>

class PlainText {
 public:
  // One space follows each token. A character that no answer can hold becomes '?'.
  static std::string of(std::string bytes) {
    PlainText plain;
    const int high_byte = find_utf16_high_byte(bytes);
    if (high_byte >= 0) {
      plain.add_utf16(bytes, high_byte);
    } else {
      if (bytes.compare(0, 3, "\xEF\xBB\xBF") == 0) bytes.erase(0, 3);
      if (!plain.add_utf8(bytes)) {
        plain = PlainText();
        plain.add_windows_1251(bytes);
      }
    }
    if (plain.closing_ctrl_z_ != std::string::npos) plain.text_.resize(plain.closing_ctrl_z_);
    plain.add(' ');
    return plain.text_;
  }

 private:
  using Symbol = unsigned long;

  static Symbol byte_at(const std::string& bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0xFF;
  }

  // Which byte of a UTF-16 unit is the high one, or -1 for any other encoding.
  static int find_utf16_high_byte(const std::string& bytes) {
    if (bytes.compare(0, 2, "\xFF\xFE") == 0) return 1;
    if (bytes.compare(0, 2, "\xFE\xFF") == 0) return 0;
    if (bytes.size() <= 2 || bytes.size() % 2 != 0) return -1;
    // With no byte order mark, most high bytes are 0 for ASCII or 4 for Cyrillic.
    const std::size_t size = std::min<std::size_t>(bytes.size(), 256);
    for (const int high_byte : {1, 0}) {
      std::size_t found = 0;
      for (std::size_t at = high_byte; at < size; at += 2) {
        if (bytes[at] == 0 || bytes[at] == 4) ++found;
      }
      if (found * 4 > size) return high_byte;
    }
    return -1;
  }

  static bool is_space(Symbol symbol) {
    return (symbol >= '\t' && symbol <= '\r') || symbol == ' ' || symbol == 0x85 ||
           symbol == 0xA0 || (symbol >= 0x2000 && symbol <= 0x200A) || symbol == 0x2028 ||
           symbol == 0x2029 || symbol == 0x202F || symbol == 0x205F || symbol == 0x3000;
  }

  // The byte order mark is one of these.
  static bool is_invisible(Symbol symbol) {
    return symbol == 0xAD || (symbol >= 0x200B && symbol <= 0x200F) ||
           (symbol >= 0x202A && symbol <= 0x202E) || symbol == 0x2060 ||
           (symbol >= 0x2066 && symbol <= 0x2069) || symbol == 0xFE0E || symbol == 0xFE0F ||
           symbol == 0xFEFF;
  }

  void add_utf16(const std::string& bytes, std::size_t high_byte) {
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
      const Symbol unit = byte_at(bytes, at + high_byte) << 8 | byte_at(bytes, at + 1 - high_byte);
      add(at + 1 < bytes.size() ? unit : '?');
    }
  }

  // Returns false if the bytes are not UTF-8.
  bool add_utf8(const std::string& bytes) {
    const Symbol smallest[] = {0, 0x80, 0x800, 0x10000};
    for (std::size_t at = 0; at < bytes.size();) {
      Symbol symbol = byte_at(bytes, at++);
      if (symbol >= 0x80) {
        if (symbol < 0xC0 || symbol > 0xF4) return false;
        const int tail = symbol >= 0xF0 ? 3 : symbol >= 0xE0 ? 2 : 1;
        symbol &= 0x3FU >> tail;
        for (int i = 0; i < tail; ++i, ++at) {
          if (byte_at(bytes, at) >> 6 != 2) return false;
          symbol = symbol << 6 | (byte_at(bytes, at) & 0x3F);
        }
        if (symbol < smallest[tail]) return false;
      }
      add(symbol);
    }
    return true;
  }

  // Past ASCII, only its no-break space and soft hyphen matter, and they have Unicode's numbers.
  void add_windows_1251(const std::string& bytes) {
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      const Symbol byte = byte_at(bytes, at);
      add(byte < 0x80 || byte == 0xA0 || byte == 0xAD ? byte : '?');
    }
  }

  void add(Symbol symbol) {
    if (symbol == 0x1A) {
      closing_ctrl_z_ = std::min(closing_ctrl_z_, text_.size());
    } else if (symbol != ' ' && symbol != '\t' && symbol != '\r' && symbol != '\n') {
      closing_ctrl_z_ = std::string::npos;
    }
    const bool is_in_token = !text_.empty() && text_.back() != ' ';
    if (is_space(symbol)) {
      if (is_in_token) text_ += ' ';
    } else if (is_in_token || !is_invisible(symbol)) {
      text_ += symbol > ' ' && symbol <= '~' ? static_cast<char>(symbol) : '?';
    }
  }

  std::string text_;
  // Where the Ctrl-Z stands with which DOS ends a file, if only blanks have followed it.
  std::size_t closing_ctrl_z_ = std::string::npos;
};
