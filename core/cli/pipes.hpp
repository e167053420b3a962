// The standard input and output of an interactive program. For Linux and macOS.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>

namespace seabattle::cli {

// Two named pipes, which the launcher opens as it does files. No call blocks past its timeout.
//
// The judge holds both ends of each. So the program's opening of them never waits, and a write to
// a program that has gone raises no SIGPIPE.
class Pipes {
 public:
  // Makes the pipes at these paths, in place of any files. Throws std::system_error if it cannot.
  Pipes(const std::filesystem::path& input, const std::filesystem::path& output)
      : input_(input), output_(output) {}

  // What does not fit into the pipe is kept, and is sent by later calls.
  void send(std::string_view bytes);
  // The program will read the end of its input after all that was given to send().
  void close_input();
  // The program's next bytes. Empty if none come in time.
  std::string receive(std::chrono::milliseconds timeout);

  [[nodiscard]] bool has_unsent() const { return !unsent_.empty(); }

 private:
  class NamedPipe {
   public:
    explicit NamedPipe(const std::filesystem::path& path);
    NamedPipe(const NamedPipe&) = delete;
    NamedPipe& operator=(const NamedPipe&) = delete;
    NamedPipe(NamedPipe&&) = delete;
    NamedPipe& operator=(NamedPipe&&) = delete;
    ~NamedPipe();

    [[nodiscard]] int read_end() const { return read_end_; }
    [[nodiscard]] int write_end() const { return write_end_; }
    void close_write_end();

   private:
    int read_end_ = -1;
    int write_end_ = -1;
  };

  void send_more();

  NamedPipe input_;
  NamedPipe output_;
  std::string unsent_;
  bool is_closing_ = false;
};

}  // namespace seabattle::cli
