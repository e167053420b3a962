#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "text/decode.hpp"

namespace seabattle {

// A text, or just the size of one that was too large to load. The error is raised when the text is
// used, so that it is reported as any other error in that text is.
class BoundedText {
 public:
  BoundedText(std::string bytes) : size_(bytes.size()), bytes_(std::move(bytes)) {}
  BoundedText(const char* bytes) : BoundedText(std::string(bytes)) {}

  static BoundedText oversized(std::uint64_t size) {
    BoundedText text("");
    text.size_ = size;
    return text;
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }

  // Moves the bytes out. Throws `too-large` for an oversized text.
  std::string take() {
    require_text_size(size_);
    return std::move(bytes_);
  }

 private:
  std::uint64_t size_;
  std::string bytes_;
};

}  // namespace seabattle
