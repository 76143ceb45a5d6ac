// `lizards test`: a student runs their own program on generated cases, and is shown the smallest
// one found that it gets wrong.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>
#include <set>

#include "core/lizards/marking/known_cases.hpp"
#include "core/lizards/marking/shrink.hpp"
#include "core/lizards/marking/tiered_suite.hpp"
#include "core/lizards/marking/verify.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/grading_options.hpp"
#include "shell/grader/intake/answers.hpp"
#include "shell/grader/report/pictures.hpp"
#include "shell/grader/run/running.hpp"
#include "shell/grader/run/shell_script.hpp"
#include "shell/io/claims.hpp"
#include "shell/io/files.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;
using grader::draw_as_text;
using grader::to_shell_script;
using lizards::Task;
using lizards::Verdict;

/// The seconds after which the search for a smaller failing case stops. It needs a limit because,
/// if the program hangs, each case that is tried takes a whole --run-timeout.
constexpr double kSecondsToShrink = 60;

struct TestOptions {
  std::string output;
  std::optional<lizards::Level> level;
  std::string command;
  grader::GivenLimits limits;
};

/// One run of the student's program on one case, with its verdict.
struct Trial {
  Task task;
  lizards::Judgement judgement;
  std::optional<lizards::Nursery> board;  ///< The board that the program answered with, if any.
  /// A valid placement, if the program wrongly answered FAIL.
  std::optional<lizards::Nursery> placement;
  std::string errors;

  bool failed() const {
    return judgement.verdict != Verdict::Right && judgement.verdict != Verdict::Undecided;
  }
};

/// The edge cases, and nurseries so small that any right program is quick on them.
std::vector<Task> small_tasks(const Settings& settings, const RunControl& control) {
  // How many small cases are generated, the edge cases first. Duplicates are dropped later.
  constexpr std::size_t kCases = 59;
  std::vector<Task> tasks;
  for (std::size_t index = 0; index < kCases; ++index) {
    const lizards::SuiteRequest request{.side = 3 + static_cast<int>(index % 4),
                                        .tree_percent = {},
                                        .kind = {},
                                        .algorithm = settings.algorithm,
                                        .seed = settings.search.seed};
    lizards::Generated generated = suite_case(request, index, control);
    if (!generated.known) throw Refusal("lizards test: " + generated.failure);
    tasks.push_back(std::move(generated.known->task));
  }
  return tasks;
}

std::vector<Task> tasks_for(const TestOptions& options, const Settings& settings) {
  const RunControl control = run_control(settings);
  std::vector<Task> tasks = small_tasks(settings, control);
  if (options.level) {
    auto suite =
        lizards::tiered_suite({*options.level, settings.algorithm, settings.search.seed}, control);
    if (suite.cases.empty()) throw Refusal("lizards test: " + suite.failure);
    for (lizards::KnownCase& known : suite.cases) tasks.push_back(std::move(known.task));
  }
  std::set<std::string> seen;
  std::erase_if(
      tasks, [&](const Task& task) { return !seen.insert(write_task_with_givens(task)).second; });
  std::ranges::stable_sort(tasks, {}, [](const Task& task) { return task.nursery.rows(); });
  return tasks;
}

/// Whether `command` names a file in the current folder, as `python3 homework.py` does. It runs in
/// a scratch folder, so such files must be linked there. Also protects the files that it names from
/// being overwritten by an output (see claims.hpp).
bool names_a_file_here(const std::string& command) {
  CellReader words(command);
  std::error_code absent;
  bool names_one = false;
  for (std::string word(words.next()); !word.empty(); word = words.next()) {
    if (word.starts_with("{}/")) word = fs::absolute(word.substr(3)).string();
    const bool is_ours = word == "input.txt" || word == "output.txt" || word == "..";
    if (!is_ours && fs::is_regular_file(word, absent)) claim_input(word);
    if (is_ours || fs::path(word).is_absolute()) continue;
    const std::string java_class = word.substr(0, word.find('.'));
    names_one = names_one || fs::exists(word, absent) || fs::exists(java_class + ".class", absent);
  }
  return names_one;
}

grader::Executable executable_for(const std::string& command) {
  // A script that links the current folder's files into the scratch folder of the run.
  constexpr std::string_view kLinkFiles =
      "for file in {}/*; do case ${file##*/} in input.txt | output.txt) ;; "
      "*) set -- \"$@\" \"$file\" ;; esac; done; ln -s \"$@\" .; set --\n";
  const std::string links(names_a_file_here(command) ? kLinkFiles : "");
  return {to_shell_script(links) + to_shell_script(command), {}, fs::current_path(), {}};
}

class Tester {
 public:
  Tester(const TestOptions& options, const Settings& settings, const RunControl& control)
      : limits_(options.limits.or_defaults()),
        settings_(settings),
        control_(control),
        executable_(executable_for(options.command)),
        // No sandbox, since the program is the user's own.
        runner_({grader::Isolation::None, {}, {}}, 1, control.interrupt) {
    runner_.check_syntax("lizards test: COMMAND", options.command);
  }

  Trial run(const Task& task) {
    grader::Run run = runner_.run(executable_, write_task_with_givens(task), limits_);
    Trial trial{task, {}, {}, {}, std::move(run.errors)};
    if (run.failure) {
      trial.judgement = {run.failure->verdict, run.failure->reason, {}};
      return trial;
    }
    const Parsed<lizards::Answer> answer =
        grader::parse_answer(std::move(*run.output), task.nursery.rows(), settings_.reading);
    if (!answer.value) {
      trial.judgement = lizards::verify_malformed(answer.error);
      trial.judgement.reason = "output.txt cannot be read: " + trial.judgement.reason;
    } else if (answer.value->board) {
      trial.board = answer.value->board;
      trial.judgement = verify_placement(task, *trial.board);
    } else {
      auto settlement = settle_fail(task, {}, std::nullopt, settings_.search, control_);
      if (control_.interrupted()) throw Interruption();
      trial.judgement = std::move(settlement.judgement);
      if (trial.failed()) trial.placement = std::move(settlement.truth.board);
    }
    return trial;
  }

  /// Looks for a smaller case that fails with the same verdict. With any verdict allowed, a wrong
  /// answer could be traded for a crash that has another cause.
  Trial shrink(Trial smallest) {
    const Stopwatch stopwatch;
    lizards::shrink(smallest.task, [&](const Task& task) {
      if (stopwatch.seconds() > kSecondsToShrink) return false;
      show_progress(fmt::format("shrinking: it fails at side {}", smallest.task.nursery.rows()));
      Trial trial = run(task);
      if (trial.judgement.verdict != smallest.judgement.verdict) return false;
      smallest = std::move(trial);
      return true;
    });
    if (stopwatch.seconds() > kSecondsToShrink) {
      tell("shrinking stopped after a minute, so a smaller case may fail too");
    }
    return smallest;
  }

 private:
  grader::RunLimits limits_;
  const Settings& settings_;
  const RunControl& control_;
  grader::Executable executable_;
  grader::Runner runner_;
};

std::string describe(const Trial& trial) {
  // The most faults of one answer that are printed.
  constexpr std::size_t kMostListed = 10;
  const std::vector<Fault>& faults = trial.judgement.faults;
  std::string text =
      write_task_with_givens(trial.task) + '\n' + std::string(name_of(trial.judgement.verdict));
  if (faults.size() < 2) {
    text += ": " + printable(trial.judgement.reason) + '\n';
  } else {
    text += ":\n";
    for (std::size_t index = 0; index < std::min(faults.size(), kMostListed); ++index) {
      text += "  " + faults[index].message + '\n';
    }
  }
  if (trial.board) {
    text += "\nThe program's answer (L is a lizard, # a tree, and [ ] a fault):\n" +
            draw_as_text(*trial.board, faults);
  } else if (trial.placement) {
    text += "\nHere is one (L is a lizard, and # a tree):\n" + draw_as_text(*trial.placement, {});
  }
  return trial.errors.empty() ? text : text + "\nIts standard error ended:\n" + trial.errors;
}

ExitStatus report(const Trial& smallest, std::size_t passed, std::size_t cases,
                  const TestOptions& options, const Settings& settings) {
  if (!options.output.empty()) write_file(options.output, write_task_with_givens(smallest.task));
  if (settings.json) {
    print_json({{"cases", cases},
                {"right", passed},
                {"verdict", name_of(smallest.judgement.verdict)},
                {"reason", smallest.judgement.reason},
                {"faults", faults_to_json(smallest.judgement.faults)},
                {"input", write_task_with_givens(smallest.task)}});
    return ExitStatus::Wrong;
  }
  if (options.output == "-") {
    tell(smallest.judgement.reason);
  } else {
    print(fmt::format("Case {} of {} failed. The smallest input.txt found that still fails:\n\n{}",
                      passed + 1, cases, describe(smallest)));
  }
  return ExitStatus::Wrong;
}

ExitStatus test(const TestOptions& options, const Settings& settings) {
  grader::require_processes();
  if (settings.lizards) throw Refusal("lizards test: each case sets p, so leave out --lizards");
  check_output(options.output, settings);
  const std::vector<Task> tasks = tasks_for(options, settings);
  const RunControl control = interruptible_run_control(settings, {});
  Tester tester(options, settings, control);
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    show_progress(fmt::format("case {} of {}", index + 1, tasks.size()));
    Trial trial = tester.run(tasks[index]);
    if (trial.judgement.verdict == Verdict::Undecided) {
      throw Refusal("lizards test: " + trial.judgement.reason + "; raise --time-limit");
    }
    if (!trial.failed()) continue;
    return report(tester.shrink(std::move(trial)), index, tasks.size(), options, settings);
  }
  if (settings.json) {
    print_json({{"cases", tasks.size()}, {"right", tasks.size()}, {"verdict", "right"}});
  } else {
    print(fmt::format("All {} cases are right.\n", tasks.size()));
  }
  return ExitStatus::Done;
}

}  // namespace

void add_test_command(CLI::App& program, Settings& settings, ExitStatus& status) {
  CLI::App& command = add_command(
      program, "test",
      "Try your own program, and shrink the first case that it gets wrong (exit status 1)",
      {"lizards test 'python3 homework.py'",
       "lizards test ./homework --level course --run-timeout 2 -o failing.txt"});
  const auto options = std::make_shared<TestOptions>();
  options->limits.seconds = 10;
  add_argument(command, "COMMAND", options->command,
               "Reads input.txt and writes output.txt; {} is the current folder");
  command.add_option("-o,--output", options->output, "Write the smallest failing input here")
      ->type_name("FILE")
      ->check(some_text());
  add_level_option(command, options->level, "After the small cases, a suite of this level");
  add_limit_options(command, options->limits);
  add_shared_options(command, settings);
  command.callback([options, &settings, &status] { status = test(*options, settings); });
}

}  // namespace sightline::cli
