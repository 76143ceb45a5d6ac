#include "shell/cli/common/files.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/grade/marking.hpp"
#include "shell/cli/lizards/grade/reports.hpp"

namespace sightline::cli {
namespace {

struct Order {
  std::string cases;
  std::string submissions;
  std::string known_answers;
  std::string marks_file;
  std::string details_file;
  RunPlan plan;
};

/// Hours of running should not end in a complaint that could have come first.
void check_order(const Order& order, const Settings& settings) {
  if (order.plan.command.empty() && !order.plan.build_command.empty()) {
    throw Refusal("lizards grade: --build needs --run");
  }
  if (!order.marks_file.empty() && order.marks_file == order.details_file) {
    throw Refusal("lizards grade: --csv and --details need a file each");
  }
  check_output(order.marks_file, settings);
  check_output(order.details_file, settings);
}

/// A file that fails costs only itself, so that the marks still reach the others.
bool try_to_write(const std::string& path, const std::string& text) {
  try {
    write_file(path, text);
    return true;
  } catch (const Refusal& refusal) {
    tell(refusal.what());
    return false;
  }
}

ExitStatus report(const Classroom& classroom, const Order& order, const Settings& settings,
                  bool complete) {
  // The files come first: after Ctrl-C, whoever read standard output may be gone.
  const bool marks_kept =
      order.marks_file.empty() || try_to_write(order.marks_file, marks_csv(classroom));
  const bool details_kept =
      order.details_file.empty() || try_to_write(order.details_file, details_csv(classroom));
  if (settings.json) {
    print_as_json(classroom, complete);
  } else if (order.marks_file != "-" && order.details_file != "-") {
    print(summary_table(classroom));
  }
  if (!complete) throw Interruption();
  return marks_kept && details_kept ? ExitStatus::Done : ExitStatus::Refused;
}

ExitStatus grade(const Order& order, const Settings& settings) {
  check_order(order, settings);
  Classroom classroom = load_classroom(order.cases, order.submissions, settings);
  if (!order.known_answers.empty()) load_known_answers(order.known_answers, classroom, settings);
  const RunControl control = begin_run(settings, {.all_cores = true});
  if (order.plan.command.empty()) {
    mark_files(classroom, settings, control);
  } else {
    mark_runs(classroom, order.plan, settings, control);
  }
  settle_fails(classroom, settings, control);
  return report(classroom, order, settings, !control.interrupted());
}

void declare_running(Command& command, RunPlan& plan) {
  constexpr double kShortestSeconds = 0.001;
  command.text({"--run", "'COMMAND {}'",
                "Produce the answers: run for each student and case beside its\n"
                "input.txt, with {} as the student's folder. This is no sandbox"},
               plan.command);
  command.text({"--build", "'COMMAND {}'", "Run this first, once in each student's folder"},
               plan.build_command);
  command.decimal({"--run-timeout", "SECONDS", "For each run (300)"}, kShortestSeconds,
                  kLongestSeconds, plan.limits.seconds);
  command.decimal({"--build-timeout", "SECONDS", "For each build (as for a run, but at least 30)"},
                  kShortestSeconds, kLongestSeconds, plan.build_seconds);
  command.integer({"--run-memory", "MB", "Resident memory for each run (4096)"}, 1, kMostMegabytes,
                  plan.limits.resident_megabytes);
  command.integer({"--jobs", "N", "Programs that run at once (one for each core)"}, 1, kMostThreads,
                  plan.jobs);
}

}  // namespace

void declare_grade(Command& root, Settings& settings) {
  Command command = root.subcommand(
      "grade", "Judge a folder of students against a folder of cases",
      "lizards grade cases submissions --csv marks.csv\n"
      "lizards grade cases submissions --run 'python3 {}/homework.py' --run-timeout 10\n"
      "lizards grade cases submissions --build 'g++ -O2 {}/*.cpp -o {}/homework' --run "
      "'{}/homework'");
  auto& order = command.keep<Order>();
  command.argument("CASES", "A folder of input files", order.cases);
  command.argument("SUBMISSIONS", "A folder with a folder for each student", order.submissions);
  command.text({"--answers", "DIR", "Known answers, named as a student's are"},
               order.known_answers);
  command.text({"--csv", "FILE", "Write the marks: a row for each student"}, order.marks_file);
  command.text({"--details", "FILE", "Write a CSV row for each answer, with its reason"},
               order.details_file);
  declare_running(command, order.plan);
  declare_settings(command, settings);
  command.runs([&] { return grade(order, settings); });
}

}  // namespace sightline::cli
