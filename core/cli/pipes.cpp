#include "cli/pipes.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace seabattle::cli {

Pipes::NamedPipe::NamedPipe(const std::filesystem::path& path) {
  constexpr mode_t kPrivate = 0600;
  std::filesystem::remove(path);
  if (mkfifo(path.c_str(), kPrivate) == 0) read_end_ = open(path.c_str(), O_RDONLY | O_NONBLOCK);
  if (read_end_ >= 0) write_end_ = open(path.c_str(), O_WRONLY | O_NONBLOCK);
  if (write_end_ >= 0) return;
  const int error = errno;
  if (read_end_ >= 0) close(read_end_);
  throw std::system_error(error, std::generic_category(), "Cannot make “" + path.string() + "”");
}

Pipes::NamedPipe::~NamedPipe() {
  close_write_end();
  close(read_end_);
}

void Pipes::NamedPipe::close_write_end() {
  if (write_end_ >= 0) close(std::exchange(write_end_, -1));
}

void Pipes::send(std::string_view bytes) {
  unsent_ += bytes;
  send_more();
}

void Pipes::close_input() {
  is_closing_ = true;
  send_more();
}

std::string Pipes::receive(std::chrono::milliseconds timeout) {
  send_more();
  pollfd watched{output_.read_end(), POLLIN, 0};
  poll(&watched, 1, static_cast<int>(timeout.count()));
  std::array<char, 4096> bytes{};
  const ssize_t count = read(output_.read_end(), bytes.data(), bytes.size());
  return {bytes.begin(), bytes.begin() + std::max<ssize_t>(count, 0)};
}

void Pipes::send_more() {
  if (has_unsent()) {
    const ssize_t count = write(input_.write_end(), unsent_.data(), unsent_.size());
    if (count > 0) unsent_.erase(0, count);
  }
  if (is_closing_ && !has_unsent()) input_.close_write_end();
}

}  // namespace seabattle::cli
