// `lizards gradescope` makes an autograder zip, and is also what that zip runs for each submission.

#include <fmt/format.h>

#include "core/base/safe_text.hpp"
#include "shell/cli/common/files.hpp"
#include "shell/cli/common/interrupt.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/grade/autograder.hpp"
#include "shell/cli/lizards/grade/marking.hpp"
#include "shell/cli/lizards/grade/reports.hpp"

namespace sightline::cli {
namespace {

struct Order {
  SuitePaths suite;
  std::string output;
  std::string submission;
  std::string visibility = "after_published";
  ProcessLimits limits{.seconds = 10, .resident_megabytes = 512, .file_bytes = {}};
};

void make_zip(const Order& order, const Settings& settings) {
  const Classroom classroom = load_classroom(look_into_suite(order.suite), {}, settings);
  const std::string options =
      fmt::format("--run-timeout {} --run-memory {} --visibility {}", order.limits.seconds,
                  order.limits.resident_megabytes, order.visibility);
  write_file(order.output, autograder_zip(classroom, options));
  const double longest = order.limits.seconds * static_cast<double>(classroom.cases.size());
  if (settings.json) {
    print_autograder_json(classroom, longest);
  } else if (order.output != "-") {
    print(printable(fmt::format(
              "{} grades {}, for {} points. Give it a timeout of over {:.0f} minutes and more than "
              "{} MB of memory",
              order.output, counted(classroom.cases.size(), "case"),
              lizards::format_points(classroom.max_score()), (longest / 60) + 1,
              order.limits.resident_megabytes)) +
          '\n');
  }
}

/// Containers seldom allow the namespaces that bubblewrap needs.
Sandbox best_sandbox(const Order& order) {
  try {
    return Sandbox::bubblewrap({}, {order.suite.cases, order.submission, order.output});
  } catch (const Refusal&) {
    tell("bubblewrap cannot start here, so the program runs as the user nobody");
    return Sandbox::unprivileged();
  }
}

void grade_submission(const Order& order, const Settings& settings) {
  const RunControl control = begin_run(settings, {.all_cores = true});
  RunPlan plan;
  plan.programs = true;
  plan.limits = order.limits;
  plan.jobs = 1;  // A container has far fewer cores than it sees.
  plan.sandbox = best_sandbox(order);
  Classroom classroom = load_classroom(
      look_into_suite(order.suite), {load_student(order.submission, settings.reading)}, settings);
  classroom.keeps_boards = true;
  mark_runs(classroom, plan, settings, control);
  settle_fails(classroom, settings, control);
  stop_if_interrupted();
  write_file(order.output, gradescope_results(classroom, order.visibility));
}

}  // namespace

void declare_gradescope(Command& root, Settings& settings) {
  Command command = root.subcommand("gradescope", "Make a Gradescope autograder for a suite",
                                    "lizards gradescope exam -o autograder.zip --run-timeout 2");
  auto& order = command.keep<Order>();
  command.argument("SUITE", "What generate --suite wrote, or a folder of cases", order.suite.cases);
  command.text({"-o,--output", "FILE", "The zip to write", true}, order.output);
  declare_limits(command, order.limits);
  const std::vector<std::string> moments{"visible", "hidden", "after_due_date", "after_published"};
  command.choice({"--visibility", "WHEN",
                  "When students see the cases past the edge tier: visible, hidden,\n"
                  "after_due_date or after_published (the last)"},
                 moments, [&, moments](std::size_t index) { order.visibility = moments[index]; });
  command.text(
      {"--submission", "DIR", "Do as the zip does: grade this, and write results.json to -o"},
      order.submission);
  declare_settings(command, settings);
  command.runs([&] {
    check_output(order.output, settings);
    (order.submission.empty() ? make_zip : grade_submission)(order, settings);
    return ExitStatus::Done;
  });
}

}  // namespace sightline::cli
