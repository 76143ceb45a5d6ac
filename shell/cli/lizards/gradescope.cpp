// `lizards gradescope` makes an autograder zip, and is also what that zip runs for each submission.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/grading_options.hpp"
#include "shell/grader/mark/marking.hpp"
#include "shell/grader/report/autograder.hpp"
#include "shell/grader/report/json.hpp"
#include "shell/grader/run/sandbox.hpp"
#include "shell/grader/run/shell_script.hpp"
#include "shell/io/claims.hpp"
#include "shell/io/files.hpp"

namespace sightline::cli {
namespace {

/// Gradescope's timeout is chosen in steps of this many minutes.
constexpr double kTimeoutStep = 10;
/// The longest timeout that Gradescope offers, in minutes.
constexpr double kLongestTimeout = 40;

struct GradescopeOptions {
  grader::GradingRequest request;
  std::string output;
  std::string visibility = "after_published";
};

/// This command's options as text, for the `lizards` that runs inside the zip. --lizards is left
/// out, since it has been applied to the cases that the zip holds.
std::string options_for_zip(const GradescopeOptions& options, const Settings& settings) {
  const grader::RunLimits limits = options.request.running.limits.or_defaults();
  std::string words = fmt::format(
      "--run-timeout {} --run-memory {} --run-disk {} --run-processes {} --visibility {} "
      "--memory-limit {} --seed {}",
      limits.seconds, limits.memory_megabytes, limits.disk_megabytes, limits.processes,
      options.visibility, settings.search.memory_limit_bytes / kMegabyte, settings.search.seed);
  if (settings.time_limit_seconds)
    words += fmt::format(" --time-limit {}", *settings.time_limit_seconds);
  if (settings.threads) words += fmt::format(" --threads {}", *settings.threads);
  if (settings.algorithm) words += fmt::format(" --algorithm {}", name_of(*settings.algorithm));
  if (settings.search.textbook) words += " --textbook";
  if (settings.reading.strict) words += " --strict";
  const std::string& encoding = settings.reading.encoding_name;
  return encoding.empty() ? words : words + " --encoding " + grader::shell_word(encoding);
}

void make_zip(const GradescopeOptions& options, const Settings& settings) {
  const grader::GradingRequest request = with_settings(options.request, settings);
  const grader::Suite suite =
      load_suite(resolve_suite_paths(request.suite), request.case_overrides, request.reading);
  const grader::RunLimits limits = request.running.limits.or_defaults();
  // The longest that grading can take, in seconds. The worst program sleeps on every case: that
  // takes longer than computing, even on the half a processor that Gradescope gives by default.
  const double longest = limits.sleep_seconds() * static_cast<double>(suite.cases.size());
  const double minutes = kTimeoutStep * std::ceil(((longest / 60) + 1) / kTimeoutStep);
  if (minutes > kLongestTimeout) {
    warn(options.output,
         fmt::format(
             "a program that runs out of time on every case could outlast Gradescope's longest "
             "timeout, {} minutes, and get no mark at all; lower --run-timeout",
             kLongestTimeout),
         settings.reading);
  }
  std::string languages;
  if (const std::string file = request.running.languages_file.string(); !file.empty()) {
    // Read here only so that a bad table of languages is refused before the zip is made.
    load(file, settings.reading, grader::read_languages);
    languages = load_bytes(file);
  }
  write_file(options.output, autograder_zip(suite, options_for_zip(options, settings), languages));
  if (settings.json) {
    print_json({{"cases", suite.cases.size()},
                {"max_score", suite.max_score()},
                {"longest_seconds", longest}});
  } else if (options.output != "-") {
    print(printable(fmt::format("{} grades {}, for {} points. Give it a timeout of {} minutes and "
                                "more than {} MB of memory",
                                options.output, counted(suite.cases.size(), "case"),
                                lizards::format_points(suite.max_score()),
                                std::min(minutes, kLongestTimeout), limits.memory_megabytes)) +
          '\n');
  }
}

/// The bubblewrap sandbox if it can start, or else running as the user nobody. Gradescope's
/// containers seldom allow the namespaces that bubblewrap needs.
grader::Isolation best_isolation() {
  try {
    const grader::Sandbox trial({}, 1);
    return grader::Isolation::Bubblewrap;
  } catch (const Refusal&) {
    tell("bubblewrap cannot start here, so the program runs as the user nobody, with no network");
    return grader::Isolation::Unprivileged;
  }
}

void grade_submission(const GradescopeOptions& options, const Settings& settings) {
  grader::require_system_for_grading_programs();
  grader::GradingRequest request = with_settings(options.request, settings);
  claim_input(request.submissions);
  const RunControl control = interruptible_run_control(settings, {.all_cores = true});
  request.running.programs_flag = true;
  request.jobs = 1;  // One run at a time: a container may use far fewer cores than it sees.
  request.isolation = best_isolation();
  // Nothing writes marks here, but naming the file as an output makes the sandbox hide it.
  request.outputs.marks = options.output;
  const grader::Classroom classroom = grade_one(request, control);
  const grader::Student& student = classroom.students.front();
  if (student.is_held()) tell("held: " + student.why_held());
  write_file(options.output, gradescope_results(classroom, options.visibility));
}

ExitStatus gradescope(const GradescopeOptions& options, const Settings& settings) {
  check_output(options.output, settings);
  if (options.request.submissions.empty()) {
    make_zip(options, settings);
  } else {
    grade_submission(options, settings);
  }
  return ExitStatus::Done;
}

}  // namespace

void add_gradescope_command(CLI::App& program, Settings& settings, ExitStatus& status) {
  CLI::App& command = add_command(program, "gradescope", "Make a Gradescope autograder for a suite",
                                  {"lizards gradescope exam -o autograder.zip --run-timeout 2"});
  const auto options = std::make_shared<GradescopeOptions>();
  grader::GradingRequest& request = options->request;
  request.running.limits.seconds = 10;
  request.running.limits.memory_megabytes = 512;
  add_argument(command, "SUITE", request.suite.cases,
               "What generate --suite wrote, or a folder of cases");
  command.add_option("-o,--output", options->output, "The zip to write")
      ->type_name("FILE")
      ->required()
      ->check(some_text());
  add_limit_options(command, request.running.limits);
  add_languages_option(command, request.running.languages_file);
  command
      .add_option("--visibility", options->visibility,
                  "When students see the cases past the edge tier: visible, hidden,\n"
                  "after_due_date or after_published (the last)")
      ->type_name("WHEN")
      ->transform(one_of({"visible", "hidden", "after_due_date", "after_published"}));
  command
      .add_option("--submission", request.submissions,
                  "Do as the zip does: grade this, and write results.json to -o")
      ->type_name("DIR")
      ->check(some_text());
  add_shared_options(command, settings);
  command.callback([options, &settings, &status] { status = gradescope(*options, settings); });
}

}  // namespace sightline::cli
