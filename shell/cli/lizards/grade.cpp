#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>

#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/grading_options.hpp"
#include "shell/grader/grading.hpp"
#include "shell/grader/mark/results.hpp"
#include "shell/grader/report/json.hpp"
#include "shell/grader/report/tables.hpp"
#include "shell/grader/run/shell_script.hpp"
#include "shell/io/folders.hpp"

namespace sightline::cli {
namespace {

struct GradeOptions {
  grader::GradingRequest request;
  bool sandbox = false;
  bool no_sandbox = false;
};

/// An option that decides marks, and so is stored with the results: if a later command leaves it
/// out, it holds as before. The grader does the same for the options in `RunOptions`.
struct RememberedOption {
  enum class Kind : std::uint8_t {
    Flag,
    Text,
    /// A path. A relative one is stored relative to the results folder, so both can move together.
    Path,
  };

  const char* name;
  Kind kind;
  bool needs_gradebook = false;  ///< The stored value is used again only if --gradebook is given.
};

constexpr auto kRememberedOptions = std::to_array<RememberedOption>({
    {"--answers", RememberedOption::Kind::Path},
    {"--rubric", RememberedOption::Kind::Path},
    {"--strict", RememberedOption::Kind::Flag},
    {"--algorithm", RememberedOption::Kind::Text},
    {"--lizards", RememberedOption::Kind::Text},
    {"--time-limit", RememberedOption::Kind::Text},
    {"--encoding", RememberedOption::Kind::Text},
    {"--separator", RememberedOption::Kind::Text},
    {"--assignment", RememberedOption::Kind::Text, true},
    {"--groups", RememberedOption::Kind::Path, true},
});

/// The value of an option, if the command line has it before or after the command's name.
std::optional<std::string> given_value(const CLI::App& command, const std::string& name) {
  for (const CLI::App* app = &command; app != nullptr; app = app->get_parent()) {
    const CLI::Option* option = app->get_option_no_throw(name);
    if (option != nullptr && !option->empty()) return option->results().back();
  }
  return std::nullopt;
}

/// Gives `command` each option that an earlier grading stored in the results `folder`, and that
/// this command line leaves out. Lists on standard error the options so reused, those for running
/// programs included. Returns the values of `kRememberedOptions` to store for the next grading.
grader::OptionTexts recall_options(CLI::App& command, const grader::RunOptions& given,
                                   const grader::ClassOptions& stored, const std::string& folder) {
  using Kind = RememberedOption::Kind;
  grader::OptionTexts texts = stored.others;
  std::vector recalled{as_arguments(given.over(stored.running).in_effect().differing_from(given))};
  for (const auto& [name, kind, needs_gradebook] : kRememberedOptions) {
    if (const std::optional<std::string> value = given_value(command, name)) {
      texts[name] = kind == Kind::Path ? rebased(*value, ".", folder).generic_string() : *value;
      if (kind == Kind::Flag) texts[name].clear();
      if (kind == Kind::Flag && value == "false") texts.erase(name);
    } else if (texts.contains(name) && (!needs_gradebook || given_value(command, "--gradebook"))) {
      const std::string earlier =
          kind == Kind::Path ? rebased(texts[name], folder, ".").generic_string() : texts[name];
      command.get_option(name)->add_result(kind == Kind::Flag ? "true" : earlier)->run_callback();
      recalled.emplace_back(name);
      if (kind != Kind::Flag) recalled.push_back(grader::shell_word(earlier));
    }
  }
  std::erase(recalled, "");
  if (!recalled.empty()) {
    tell(fmt::format("{}: as before, {}", (std::filesystem::path(folder) / "options.json").string(),
                     fmt::join(recalled, " ")));
  }
  return texts;
}

/// Refuses options that do not go together now, and not after hours of running. `Planner` checks
/// the options that say how programs are run, since those may differ from student to student.
void check_options(const GradeOptions& options, const grader::RunOptions& of_class,
                   const Settings& settings) {
  const auto refuse_if = [](bool wrong, const std::string& message) {
    if (wrong) throw Refusal("lizards grade: " + message);
  };
  const grader::GradingRequest& request = options.request;
  const grader::Outputs& outputs = request.outputs;
  refuse_if(request.submissions.empty() && outputs.results.empty(),
            "SUBMISSIONS is required, unless --out holds the class");
  refuse_if(options.sandbox && options.no_sandbox, "give only one of --sandbox and --no-sandbox");
  refuse_if(options.sandbox && !request.running.over(of_class).runs(),
            "--sandbox needs --programs or --run");
  refuse_if(!request.rerun.empty() && outputs.results.empty(), "--rerun needs --out");
  refuse_if(request.earlier_work && outputs.results.empty(), "--earlier-work needs --out");
  refuse_if(!request.gradebook.empty() && (outputs.upload + outputs.results).empty(),
            "--gradebook needs --out or --gradebook-out");
  refuse_if(request.gradebook.empty() && !outputs.upload.empty(),
            "--gradebook-out needs --gradebook");
  refuse_if(request.gradebook.empty() && !request.assignment.empty(),
            "--assignment needs --gradebook");
  refuse_if(request.gradebook.empty() && !request.groups.empty(), "--groups needs --gradebook");
  const std::vector tables{outputs.marks, outputs.details, outputs.upload};
  refuse_if(std::ranges::count(tables, "-") > 1, "only one table can have standard output");
  for (const std::string& file : tables) check_output(file, settings);
}

void print_summary(const grader::Graded& graded, const grader::Outputs& outputs,
                   const Settings& settings) {
  const grader::Upload* upload = graded.upload ? &*graded.upload : nullptr;
  const auto in_results = [&](const char* name) {
    return (std::filesystem::path(outputs.results) / name).string();
  };
  if (settings.json) {
    print_json(class_as_json(graded.classroom, graded.complete, upload));
  } else if (outputs.marks != "-" && outputs.details != "-" && outputs.upload != "-") {
    print(summary_table(graded.classroom));
    if (!outputs.results.empty())
      print(printable("The class's page is " + in_results("index.html")) + '\n');
  }
  for (const std::string& notice : graded.classroom.notices) tell("warning: " + notice);
  if (!graded.changed_marks.empty()) {
    tell(fmt::format("{} changed: {}", counted(graded.changed_marks.size(), "mark"),
                     fmt::join(graded.changed_marks, "; ")));
  }
  if (upload == nullptr) return;
  const std::string file = outputs.upload.empty() ? in_results("upload.csv") : outputs.upload;
  for (const std::string& line : upload->summary) tell(file + ": " + line);
}

ExitStatus grade(CLI::App& command, GradeOptions& options, const Settings& settings) {
  grader::ClassOptions stored;
  if (const std::string& folder = options.request.outputs.results; !folder.empty()) {
    stored = grader::Results::options_in(folder);
    options.request.other_options =
        recall_options(command, options.request.running, stored, folder);
  }
  check_options(options, stored.running, settings);
  grader::GradingRequest request = with_settings(options.request, settings);
  if (options.no_sandbox) request.isolation = grader::Isolation::None;
  // From here on there are scratch folders to remove, so Ctrl-C must not end the program at once.
  const grader::Graded graded =
      grader::grade(request, interruptible_run_control(settings, {.all_cores = true}));
  print_summary(graded, request.outputs, settings);
  if (!graded.complete) throw Interruption();
  return graded.all_written ? ExitStatus::Done : ExitStatus::Refused;
}

void add_running_options(CLI::App& command, GradeOptions& options) {
  grader::RunOptions& running = options.request.running;
  // CLI11 counts --programs as 1, and --programs=false as -1.
  command.add_flag_function(
      "--programs", [&running](std::int64_t count) { running.programs_flag = count > 0; },
      "Find, build and run each student's program: Python, Java, C++, C\nor a Makefile");
  add_languages_option(command, running.languages_file);
  command
      .add_option("--run", running.command,
                  "Produce the answers: run for each student and case beside its\n"
                  "input.txt, with {} as the student's folder")
      ->type_name("'COMMAND {}'")
      ->check(some_text());
  command
      .add_option("--build", running.build_command, "Run this first, once in each student's folder")
      ->type_name("'COMMAND {}'")
      ->check(some_text());
  command.add_flag("--sandbox", options.sandbox,
                   "Isolate the programs with bubblewrap, which is the default");
  command.add_flag("--no-sandbox", options.no_sandbox,
                   "Let the programs run with all your own rights");
  const auto take_shown = [&running](const std::string& list) {
    running.shown = split_folders(list);
  };
  command
      .add_option_function<std::string>("--sandbox-show", take_shown,
                                        "More files that programs may read")
      ->type_name("DIR[:DIR]")
      ->check(some_text());
  add_limit_options(command, options.request.running.limits);
  command
      .add_option("--build-timeout", running.build_seconds,
                  "For each build (as for a run, but at least 30)")
      ->type_name("SECONDS")
      ->check(number_in(grader::kShortestSeconds, kLongestSeconds));
  command
      .add_option("--jobs", options.request.jobs, "Programs that run at once (one for each core)")
      ->type_name("N")
      ->transform(whole_number_in(1, kMostThreads));
}

void add_output_options(CLI::App& command, grader::GradingRequest& request) {
  grader::Outputs& outputs = request.outputs;
  command
      .add_option("--out", outputs.results,
                  "Keep the results here. Grading again runs only what has changed")
      ->type_name("DIR")
      ->check(some_text());
  command.add_option("--rerun", request.rerun, "Run this student's program again all the same")
      ->type_name("NAME")
      ->allow_extra_args(false);
  add_enum_option(command, "--earlier-work", request.earlier_work, {"skip", "take"},
                  "What to do with work that a resubmission has replaced");
  command
      .add_option("--gradebook", request.gradebook,
                  "A Canvas gradebook or a Moodle grading worksheet")
      ->type_name("FILE")
      ->check(some_text());
  command.add_option("--assignment", request.assignment, "Its column, where there are several")
      ->type_name("NAME")
      ->check(some_text());
  command
      .add_option("--groups", request.groups,
                  "Canvas's roster of the groups, for a group assignment")
      ->type_name("FILE")
      ->check(some_text());
  command.add_option("--gradebook-out", outputs.upload, "Write the gradebook here, with the marks")
      ->type_name("FILE")
      ->check(some_text());
  command.add_option("--csv", outputs.marks, "Write the marks: a row for each student")
      ->type_name("FILE")
      ->check(some_text());
  command
      .add_option("--details", outputs.details, "Write a CSV row for each answer, with its reason")
      ->type_name("FILE")
      ->check(some_text());
  command
      .add_option("--feedback", outputs.feedback, "Write a page for each student, and index.html")
      ->type_name("DIR")
      ->check(some_text());
  add_separator_option(command, outputs.separator);
}

}  // namespace

void add_grade_command(CLI::App& program, Settings& settings, ExitStatus& status) {
  CLI::App& command = add_command(
      program, "grade", "Judge a class against a folder of cases",
      {"lizards grade exam submissions.zip --programs --run-timeout 2 --out results",
       "lizards grade exam --out results --gradebook grades.csv",
       "lizards grade cases submissions --csv marks.csv",
       "lizards grade cases submissions --run 'python3 {}/homework.py' --run-timeout 10"});
  const auto options = std::make_shared<GradeOptions>();
  grader::GradingRequest& request = options->request;
  add_argument(command, "CASES", request.suite.cases,
               "A folder of input files, or what generate --suite wrote");
  command
      .add_option("SUBMISSIONS", request.submissions,
                  "A Canvas or Moodle zip, or a folder with one for each student.\n"
                  "Left out, the class that --out holds")
      ->type_name("")
      ->check(some_text());
  command.add_option("--answers", request.suite.answers, "Known answers, named as a student's are")
      ->type_name("DIR")
      ->check(some_text());
  command.add_option("--rubric", request.suite.rubric, "Points for each case, and its twin")
      ->type_name("FILE")
      ->check(some_text());
  add_output_options(command, request);
  add_running_options(command, *options);
  add_shared_options(command, settings);
  command.callback(
      [options, &command, &settings, &status] { status = grade(command, *options, settings); });
}

}  // namespace sightline::cli
