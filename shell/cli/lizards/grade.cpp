#include <functional>

#include "shell/cli/common/files.hpp"
#include "shell/cli/common/interrupt.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/grade/feedback.hpp"
#include "shell/cli/lizards/grade/folders.hpp"
#include "shell/cli/lizards/grade/marking.hpp"
#include "shell/cli/lizards/grade/reports.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;

struct Order {
  SuitePaths suite;
  std::string submissions;
  std::string marks_file;
  std::string details_file;
  std::string gradebook;
  std::string gradebook_out;
  std::string assignment;
  std::string feedback;
  std::optional<char> separator;
  bool sandbox = false;
  bool no_sandbox = false;
  std::string shown;
  RunPlan plan;

  bool runs() const { return plan.programs || !plan.command.empty(); }
  bool is_sandboxed() const { return sandbox || (plan.programs && !no_sandbox); }
};

/// Hours of running should not end in a complaint that could have come first.
void check_order(const Order& order, const Settings& settings) {
  const auto refuse_if = [](bool wrong, const std::string& message) {
    if (wrong) throw Refusal("lizards grade: " + message);
  };
  const auto same = [](const std::string& one, const std::string& other) {
    return !one.empty() && one == other;
  };
  const RunPlan& plan = order.plan;
  refuse_if(plan.programs && !(plan.command + plan.build_command).empty(),
            "--programs takes the place of --build and --run");
  refuse_if(plan.command.empty() && !plan.build_command.empty(), "--build needs --run");
  refuse_if(order.sandbox && order.no_sandbox, "give only one of --sandbox and --no-sandbox");
  refuse_if(order.sandbox && !order.runs(), "--sandbox needs --programs or --run");
  refuse_if(order.gradebook.empty() != order.gradebook_out.empty(),
            "--gradebook and --gradebook-out need each other");
  refuse_if(order.gradebook.empty() && !order.assignment.empty(), "--assignment needs --gradebook");
  refuse_if(same(order.marks_file, order.details_file), "--csv and --details need a file each");
  for (const std::string& table : {order.marks_file, order.details_file}) {
    refuse_if(same(table, order.gradebook_out) || (table != "-" && same(table, order.gradebook)),
              "--csv and --details need other files than the gradebook's");
  }
  for (const std::string& file : {order.marks_file, order.details_file, order.gradebook_out}) {
    check_output(file, settings);
  }
}

Sandbox sandbox_for(const Order& order, const std::vector<Student>& students) {
  // The answers often lie beside the cases, whether or not they were named.
  std::vector<fs::path> hidden{order.suite.cases,   fs::path(order.suite.cases) / "..",
                               order.suite.answers, order.suite.rubric,
                               order.submissions,   order.gradebook,
                               order.feedback};
  for (const Student& student : students)
    hidden.push_back(fs::path(order.submissions) / student.name);
  return Sandbox::bubblewrap(split_folders(order.shown), std::move(hidden));
}

ExitStatus report(const Classroom& classroom, const std::optional<Gradebook>& gradebook,
                  const Order& order, const Settings& settings, bool complete) {
  // A file that fails costs only itself, so that the marks still reach the others.
  bool all_kept = true;
  const auto keep = [&](const std::string& path, const std::function<void()>& write) {
    try {
      if (!path.empty()) write();
    } catch (const Refusal& refusal) {
      tell(refusal.what());
      all_kept = false;
    }
  };
  // The files come first: after Ctrl-C, whoever read standard output may be gone.
  const char separator = order.separator.value_or(',');
  keep(order.marks_file, [&] { write_file(order.marks_file, marks_csv(classroom, separator)); });
  keep(order.details_file,
       [&] { write_file(order.details_file, details_csv(classroom, separator)); });
  keep(order.feedback, [&] { write_feedback(classroom, order.feedback); });
  std::vector<std::string> account;
  keep(order.gradebook_out, [&] {
    if (!complete) throw Refusal(order.gradebook_out + ": not written, as grading was interrupted");
    write_file(order.gradebook_out, gradebook->filled(classroom, order.separator));
    account = gradebook->account(classroom);
  });

  if (settings.json) {
    print_as_json(classroom, complete, account.empty() ? nullptr : &gradebook->matching());
  } else if (order.marks_file != "-" && order.details_file != "-" && order.gradebook_out != "-") {
    print(summary_table(classroom));
  }
  for (const std::string& line : account) tell(order.gradebook_out + ": " + line);
  if (!complete) throw Interruption();
  return all_kept ? ExitStatus::Done : ExitStatus::Refused;
}

ExitStatus grade(Order order, const Settings& settings) {
  check_order(order, settings);
  if (order.runs()) require_processes();
  order.suite = look_into_suite(order.suite);
  // From here on there are scratch folders to remove, so Ctrl-C must not end the program at once.
  const RunControl control = begin_run(settings, {.all_cores = true});
  const Intake intake{.programs = order.plan.programs,
                      .copies = order.is_sandboxed(),
                      .built = !order.plan.build_command.empty()};
  Classroom classroom = load_classroom(
      order.suite, load_students(order.submissions, intake, settings.reading), settings);
  std::optional<Gradebook> gradebook;
  if (!order.gradebook.empty()) {
    gradebook.emplace(order.gradebook, order.assignment, classroom.students, settings.reading);
  }
  if (order.is_sandboxed()) order.plan.sandbox = sandbox_for(order, classroom.students);
  if (!order.feedback.empty()) {
    make_folder(order.feedback);
    check_writable(order.feedback + "/index.html");
    classroom.keeps_boards = true;
  }
  stop_if_interrupted();

  if (order.runs()) {
    mark_runs(classroom, order.plan, settings, control);
  } else {
    mark_files(classroom, settings, control);
  }
  settle_fails(classroom, settings, control);
  return report(classroom, gradebook, order, settings, !control.interrupted());
}

void declare_running(Command& command, Order& order) {
  constexpr double kShortestSeconds = 0.001;
  RunPlan& plan = order.plan;
  command.flag("--programs",
               "Find, build and run each student's program: Python, Java, C++, C\nor a Makefile",
               plan.programs);
  command.text({"--run", "'COMMAND {}'",
                "Produce the answers: run for each student and case beside its\n"
                "input.txt, with {} as the student's folder"},
               plan.command);
  command.text({"--build", "'COMMAND {}'", "Run this first, once in each student's folder"},
               plan.build_command);
  command.flag("--sandbox", "Isolate --build and --run with bubblewrap, as --programs is",
               order.sandbox);
  command.flag("--no-sandbox", "Let --programs run with all your own rights", order.no_sandbox);
  command.text({"--sandbox-show", "DIR[:DIR]", "Software outside /usr that programs may read"},
               order.shown);
  declare_limits(command, plan.limits);
  command.decimal({"--build-timeout", "SECONDS", "For each build (as for a run, but at least 30)"},
                  kShortestSeconds, kLongestSeconds, plan.build_seconds);
  command.integer({"--jobs", "N", "Programs that run at once (one for each core)"}, 1, kMostThreads,
                  plan.jobs);
}

void declare_results(Command& command, Order& order) {
  command.text({"--csv", "FILE", "Write the marks: a row for each student"}, order.marks_file);
  command.text({"--details", "FILE", "Write a CSV row for each answer, with its reason"},
               order.details_file);
  command.text({"--gradebook", "FILE", "A Canvas gradebook or a Moodle grading worksheet"},
               order.gradebook);
  command.text({"--gradebook-out", "FILE", "Write it here, with the marks"}, order.gradebook_out);
  command.text({"--assignment", "NAME", "Its column, where there are several"}, order.assignment);
  command.text({"--feedback", "DIR", "Write a page for each student, and index.html"},
               order.feedback);
  declare_separator(command, order.separator);
}

}  // namespace

void declare_separator(Command& command, std::optional<char>& separator) {
  command.custom({"--separator", "CHAR", "Of the CSV files written (a comma)"},
                 "one of , ; | : or tab", [&](const std::string& word) {
                   const std::string letter = word == "tab" || word == "\\t" ? "\t" : word;
                   if (letter.size() != 1 || letter.find_first_of(",;|:\t") != 0) return false;
                   separator = letter.front();
                   return true;
                 });
}

void declare_grade(Command& root, Settings& settings) {
  Command command = root.subcommand(
      "grade", "Judge a class against a folder of cases",
      "lizards grade exam submissions.zip --programs --run-timeout 2 --feedback feedback\n"
      "lizards grade exam submissions.zip --programs --gradebook grades.csv --gradebook-out "
      "up.csv\n"
      "lizards grade cases submissions --csv marks.csv\n"
      "lizards grade cases submissions --run 'python3 {}/homework.py' --run-timeout 10");
  auto& order = command.keep<Order>();
  command.argument("CASES", "A folder of input files, or what generate --suite wrote",
                   order.suite.cases);
  command.argument("SUBMISSIONS", "A Canvas or Moodle zip, or a folder with one for each student",
                   order.submissions);
  command.text({"--answers", "DIR", "Known answers, named as a student's are"},
               order.suite.answers);
  command.text({"--rubric", "FILE", "Points for each case, and its twin"}, order.suite.rubric);
  declare_results(command, order);
  declare_running(command, order);
  declare_settings(command, settings);
  command.runs([&] { return grade(order, settings); });
}

}  // namespace sightline::cli
