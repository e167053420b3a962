#include "results/results_file.hpp"

#include <algorithm>
#include <charconv>

#include "text/decode.hpp"
#include "text/error.hpp"

namespace seabattle::results {
namespace {

constexpr MessageTemplate kForeignFile{"results-foreign",
                                       "This is not the file that run.bat or run.sh leaves."};
constexpr MessageTemplate kNewerFile{
    "results-newer", "This file is from a newer Sea Battle. Reload the page and try again."};
constexpr MessageTemplate kCutFile{"results-cut", "The file is cut short. Run the script again."};
constexpr MessageTemplate kChangedFile{
    "results-changed",
    "The file was changed after the script wrote it, near line {line}. Run the script again, and "
    "do not edit the file."};

constexpr std::string_view kSignature = "seabattle-results";
constexpr std::size_t kFormatVersion = 1;
constexpr std::string_view kBlanks = " \t\r\n";

// Reads lines of the form "KEY VALUE". A block's value is the number of bytes that follow its line,
// so nothing that a program prints can be taken for a line of the format.
class RecordReader {
 public:
  explicit RecordReader(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] bool at_end() const { return line_start() == bytes_.size(); }

  [[nodiscard]] bool next_is(std::string_view key) const {
    const std::size_t start = line_start();
    return bytes_.substr(start, bytes_.find_first_of(kBlanks, start) - start) == key;
  }

  std::string_view value(std::string_view key) {
    if (!next_is(key)) fail(line_start());
    last_line_ = line_start();
    at_ = std::min(bytes_.find('\n', last_line_), bytes_.size() - 1) + 1;
    std::string_view rest = bytes_.substr(0, at_).substr(last_line_ + key.size());
    rest.remove_prefix(std::min(rest.find_first_not_of(kBlanks), rest.size()));
    return rest.substr(0, rest.find_last_not_of(kBlanks) + 1);
  }

  std::size_t number(std::string_view key) {
    const std::string_view text = value(key);
    std::size_t read = 0;
    std::from_chars(text.data(), text.data() + text.size(), read);
    if (std::to_string(read) != text) reject_line();
    return read;
  }

  // Empty if the next line has another key.
  std::string optional_block(std::string_view key) {
    if (!next_is(key)) return {};
    const std::size_t size = number(key);
    if (size > bytes_.size() - at_) reject_line();
    at_ += size;
    return std::string(bytes_.substr(at_ - size, size));
  }

  [[noreturn]] void reject_line() const { fail(last_line_); }

 private:
  [[nodiscard]] std::size_t line_start() const {
    return std::min(bytes_.find_first_not_of(kBlanks, at_), bytes_.size());
  }

  [[noreturn]] void fail(std::size_t offset) const {
    const std::string_view trimmed = bytes_.substr(0, bytes_.find_last_not_of(kBlanks) + 1);
    if (trimmed.find("\nend results") == std::string_view::npos) throw InputError(kCutFile());
    throw InputError(kChangedFile(std::ranges::count(bytes_.substr(0, offset), '\n') + 1));
  }

  std::string_view bytes_;
  std::size_t at_ = 0;
  std::size_t last_line_ = 0;
};

bool is_exit_code(std::string_view text) {
  constexpr std::size_t kLongest = 10;
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && text.size() <= kLongest &&
         text.find_first_not_of("0123456789") == std::string_view::npos;
}

RecordedRun read_run(RecordReader& reader, std::size_t number) {
  if (reader.number("test") != number) reader.reject_line();
  RecordedRun run;
  const std::string_view exit = reader.value("exit");
  if (exit == "time") {
    run.end = RunEnd::kTimeLimit;
  } else if (exit == "output") {
    run.end = RunEnd::kOutputLimit;
  } else if (!is_exit_code(exit)) {
    reader.reject_line();
  } else if (exit != "0") {
    run.end = RunEnd::kCrashed;
    run.exit_code = exit;
  }
  // A lost block must not pass for an empty output.
  if (run.end == RunEnd::kFinished && !reader.next_is("output")) reader.reject_line();
  run.output = reader.optional_block("output");
  run.errors = reader.optional_block("errors");
  return run;
}

}  // namespace

std::string write_header(std::string_view problem, std::string_view fingerprint) {
  return std::string(kSignature) + ' ' + std::to_string(kFormatVersion) + "\nproblem " +
         std::string(problem) + "\ntests " + std::string(fingerprint) + '\n';
}

ResultsFile read_results_file(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  RecordReader reader(bytes);
  if (!reader.next_is(kSignature)) throw InputError(kForeignFile());
  if (reader.number(kSignature) > kFormatVersion) throw InputError(kNewerFile());
  ResultsFile file;
  file.problem = reader.value("problem");
  file.fingerprint = reader.value("tests");
  file.is_timed = reader.number("seconds") > 0;
  const std::string name = decode(reader.optional_block("name"));
  file.source_name = name.substr(0, name.find_first_of("\r\n"));
  file.source = decode(reader.optional_block("source"));
  while (reader.next_is("test")) file.runs.push_back(read_run(reader, file.runs.size() + 1));
  // Two files that were joined would otherwise count as the first.
  if (reader.value("end") != "results" || !reader.at_end()) reader.reject_line();
  return file;
}

}  // namespace seabattle::results
