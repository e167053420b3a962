// The file that run.sh and run.bat leave: its reader, and its judging on a made-up problem.
#include "results/results_file.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>

#include "results/recorded_judging.hpp"
#include "support.hpp"

namespace seabattle::test::recorded {
namespace {

using results::read_results_file;
using results::RecordedRun;
using results::ResultsFile;

std::string sample_file(const std::string& name) {
  std::ostringstream bytes;
  bytes << std::ifstream("tests/formats/" + name, std::ios::binary).rdbuf();
  return bytes.str();
}

std::string fault_of(const std::function<void()>& work) {
  try {
    work();
    return "none";
  } catch (const InputError& error) {
    return std::string(error.remark().code());
  }
}

std::string reading_fault(const std::string& bytes) {
  return fault_of([&] { read_results_file(bytes); });
}

std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST_CASE("results files of version 1 open whole") {
  const ResultsFile from_sh = read_results_file(sample_file("results-v1.txt"));
  CHECK(from_sh.problem == "last-boat");
  CHECK(from_sh.fingerprint == "10504106512408217847");
  CHECK(from_sh.is_timed);
  CHECK(from_sh.source_name == "boat.pas");
  CHECK(from_sh.source.ends_with("halt(3) end\nend.\n"));
  REQUIRE(from_sh.runs.size() == 3);
  CHECK(from_sh.runs[0].output == "4\n");
  CHECK(from_sh.runs[2].end == RunEnd::kCrashed);
  CHECK(from_sh.runs[2].exit_code == "3");
  CHECK(from_sh.runs[2].errors == "Oops\n");

  const ResultsFile from_bat = read_results_file(sample_file("results-v1-windows.txt"));
  CHECK_FALSE(from_bat.is_timed);
  CHECK(from_bat.source_name == "лодка.pas");
  CHECK(from_bat.source == "{ Лодка }\r\nbegin write(4) end.\r\n");
  REQUIRE(from_bat.runs.size() == 3);
  CHECK(from_bat.runs[2].output == "4");
}

TEST_CASE("whatever a program prints is read back from a results file") {
  const Rows pieces{"\n",   "\r\n", "test 2\n", "exit 0\n",          "output 3\n", "end results\n",
                    "\x1A", "\xE2", "7",        std::string(1, '\0')};
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    Rows outputs(3);
    std::string bytes = results::write_header("equation", "1") + "seconds 0\r\n";
    int number = 0;
    for (std::string& output : outputs) {
      while (random.next() % 5 != 0) output += pieces[random.next() % pieces.size()];
      bytes += "test " + std::to_string(++number) + "\nexit 0\noutput " +
               std::to_string(output.size()) + (round % 2 == 0 ? "\n" : "\r\n") + output + "\n";
    }
    Rows read;
    for (const RecordedRun& run : read_results_file(bytes + "end results").runs) {
      read.push_back(run.output);
    }
    CHECK(read == outputs);
  }
}

TEST_CASE("a results file that is cut anywhere says so") {
  for (const char* name : {"results-v1.txt", "results-v1-windows.txt"}) {
    const std::string whole = sample_file(name);
    const std::size_t signature = whole.find(' ');
    for (std::size_t size = 0; size <= whole.rfind('s'); ++size) {
      CAPTURE(size);
      CHECK(reading_fault(whole.substr(0, size)) ==
            (size < signature ? "results-foreign" : "results-cut"));
    }
  }
}

TEST_CASE("a results file that is changed or newer is refused") {
  const std::string whole = sample_file("results-v1.txt");
  CHECK(reading_fault("\xEF\xBB\xBF" + whole + "\r\n") == "none");
  CHECK(reading_fault(with_replaced(whole, "results 1", "results 2")) == "results-newer");
  CHECK(reading_fault(whole + whole) == "results-changed");
  for (const auto& [from, to] : {std::pair{"test 2", "test 3"},
                                 {"exit 3", "exit three"},
                                 {"exit 3", "exit"},
                                 {"output 2\n4\n", ""},
                                 {"output 2\n4", "output 2\n4000"},
                                 {"output 2", "output -2"},
                                 {"output 2", "output 99999999999999999999999"},
                                 {"output 2", "output 4000000"}}) {
    CAPTURE(to);
    CHECK(reading_fault(with_replaced(whole, from, to)) == "results-changed");
  }
}

// Three tests in each group, with inputs of random lengths. The right output is the input.
judging::Task echo_task(Random& random) {
  judging::Task task;
  for (int i = 0; i < 15; ++i) {
    const std::string input(1 + random.next() % 20, static_cast<char>('a' + i));
    task.tests.push_back({input, static_cast<TestGroup>(i / 3), input, input});
  }
  task.random_input = [](int seed) { return std::to_string(seed); };
  task.check = [](const std::string& input, const std::string& output) {
    return CheckResult{input == output ? Verdict::kOk : Verdict::kWrongAnswer, {}};
  };
  return task;
}

// As a script records a program that fails one input in `odds`.
ResultsFile record(const judging::Task& task, Random& random, int odds) {
  const results::ScriptInputs given = results::script_inputs(task);
  ResultsFile file;
  file.fingerprint = given.fingerprint;
  int slow_runs = given.slow_runs;
  for (const std::string& input : given.inputs) {
    if (slow_runs == 0) break;
    const std::uint64_t luck = random.next() % (std::uint64_t{3} * odds);
    RecordedRun run{.output = luck == 0 ? "wrong" : input};
    if (luck == 1) run.end = RunEnd::kCrashed;
    if (luck == 2) run.end = RunEnd::kTimeLimit;
    if (luck == 2) --slow_runs;
    file.runs.push_back(run);
  }
  return file;
}

TEST_CASE("a results file gets a submission’s points, and its smallest failure") {
  Random random(2);
  for (int round = 0; round < 400; ++round) {
    const judging::Task task = echo_task(random);
    const ResultsFile file = record(task, random, 1 << round % 8);
    const results::JudgedFile judged = results::judge_file(task, file);

    const Rows inputs = results::script_inputs(task).inputs;
    judging::State state{{.shrink = false}};
    std::optional<std::string> smallest;
    while (state.phase != judging::Phase::kDone) {
      const std::string input = judging::next_input(task, state);
      const RecordedRun& run = file.runs.at(std::ranges::find(inputs, input) - inputs.begin());
      const judging::Step step = judging::advance(task, state, {run.end, run.output}, 0);
      if (!state.failure || step.result.verdict != state.failure->verdict) continue;
      if (!smallest || input.size() < smallest->size()) smallest = input;
    }
    CHECK(judged.score.points == judging::score(task, state).points);
    CHECK(judged.failed_input == smallest.value_or(""));
    CHECK(judged.failure.has_value() == (judged.score.points < 100));
  }
}

TEST_CASE("a results file for other tests, or with too few, gets no verdict") {
  Random random(3);
  judging::Task task = echo_task(random);
  ResultsFile file = record(task, random, 1 << 30);
  const auto judge = [&] { results::judge_file(task, file); };
  CHECK(fault_of(judge) == "none");
  file.runs.pop_back();
  CHECK(fault_of(judge) == "results-missing");
  task.tests[7].input += '!';
  CHECK(fault_of(judge) == "results-tests");
}

}  // namespace
}  // namespace seabattle::test::recorded
