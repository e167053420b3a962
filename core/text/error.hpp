#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "text/message.hpp"

namespace seabattle {

// A place in the user's text, counted from 1, in characters.
struct Place {
  int line = 1;
  int column = 1;
};

// The place of the byte at `offset` in UTF-8 text. O(offset).
Place locate(std::string_view text, std::size_t offset);

// A message about the user's text, with the place it is about and a likely cause.
struct Remark {
  Message message;
  std::optional<Place> place = std::nullopt;
  std::optional<Message> hint = std::nullopt;

  // The message's code without its variant: "too-large" for "too-large.cells".
  [[nodiscard]] std::string_view code() const;
  [[nodiscard]] std::string english() const;
};

// The only exception that the core throws for bad input.
class InputError : public std::exception {
 public:
  explicit InputError(Remark remark);
  explicit InputError(Message message) : InputError(Remark{std::move(message)}) {}

  [[nodiscard]] const Remark& remark() const { return remark_; }
  [[nodiscard]] const char* what() const noexcept override { return english_.c_str(); }

 private:
  Remark remark_;
  std::string english_;
};

// The error to report for std::bad_alloc.
InputError out_of_memory();

}  // namespace seabattle
