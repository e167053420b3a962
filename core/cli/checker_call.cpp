#include "cli/checker_call.hpp"

#include <strings.h>

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "cli/files.hpp"

namespace seabattle::cli {
namespace {

struct Word {
  std::string text;
  bool is_flag = false;
};
using Words = std::vector<Word>;

// Drops --testset and --group, which no problem depends on. After "--" every word is a path.
Words without_test_labels(const std::vector<std::string>& texts) {
  Words words;
  bool has_dashes = false;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const std::string& text = texts[i];
    if (has_dashes) {
      words.push_back({text});
    } else if (text == "--") {
      has_dashes = true;
    } else if (takes_value(text)) {
      ++i;
    } else if (!takes_value(text.substr(0, text.find('=')))) {
      words.push_back({text, text.starts_with('-') && text != kStandardStream});
    }
  }
  return words;
}

// A mistyped flag must not pass for a missing output, which is the contestant's fault.
void require_paths(const Words& words, std::size_t least, std::size_t most, const char* call) {
  if (words.size() < least || words.size() > most || std::ranges::any_of(words, &Word::is_flag)) {
    throw FileError(std::string("The call is: ") + call);
  }
}

// The Pascal testlib also knows the flag as -xml. Both take any letter case.
bool asks_for_xml(const Word& word) {
  return strcasecmp(word.text.c_str(), "-appes") == 0 || strcasecmp(word.text.c_str(), "-xml") == 0;
}

CheckerFiles read_testlib_call(Words words) {
  const bool is_xml = words.size() == 5 && asks_for_xml(words.back());
  if (is_xml) words.pop_back();
  require_paths(words, 2, 4, kTestlibCall);
  CheckerFiles files{words[0].text, words[1].text};
  if (words.size() > 2) files.answer = words[2].text;
  if (words.size() > 3) files.report = words[3].text;
  if (is_xml) files.report_format = ReportFormat::kXml;
  return files;
}

// Each of the answer, the test's info file and the two folders is there only if the problem uses
// it. The info file stands where testlib has its report, and must not be written to.
CheckerFiles read_ejudge_call(Words words) {
  if (words.size() > 3) words.resize(3);
  require_paths(words, 2, 3, kEjudgeCall);
  CheckerFiles files{words[0].text, words[1].text};
  std::error_code ignored;
  if (words.size() > 2 && !words[2].text.ends_with(".inf") &&
      !std::filesystem::is_directory(words[2].text, ignored)) {
    files.answer = words[2].text;
  }
  return files;
}

// The flags, such as `float_tolerance 1e-6`, are for the default validator.
CheckerFiles read_icpc_call(Words words) {
  if (words.size() > 3) words.resize(3);
  require_paths(words, 3, 3, kIcpcCall);
  return {words[0].text, kStandardStream, words[1].text, words[2].text + "/judgemessage.txt",
          ReportFormat::kVerdictAndReason};
}

}  // namespace

CheckerFiles read_checker_call(TestNaming judge, const std::vector<std::string>& words) {
  if (judge == TestNaming::kIcpc) return read_icpc_call(without_test_labels(words));
  if (judge == TestNaming::kEjudge) return read_ejudge_call(without_test_labels(words));
  return read_testlib_call(without_test_labels(words));
}

}  // namespace seabattle::cli
