#include "shell/cli/lizards/grade/marking.hpp"

#include <algorithm>
#include <vector>

#include "shell/cli/common/files.hpp"
#include "shell/cli/common/platform.hpp"
#include "shell/cli/lizards/answers.hpp"
#include "shell/cli/lizards/grade/scratch_folder.hpp"
#include "shell/cli/lizards/grade/shell_script.hpp"
#include "shell/cli/lizards/grade/workers.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;
using Ending = ProcessResult::Ending;
using lizards::CaseMarks;
using lizards::Verdict;

/// A compiler is not held to limits that were meant for a quick, small program.
constexpr ProcessLimits kLeastForBuilds{
    .seconds = 30, .resident_megabytes = 4096, .file_bytes = {}};

/// Trouble of our own, such as a full disk, is not the student's fault and not the end of the
/// batch.
template <typename Work>
void guard(CaseMarks& marks, std::size_t student, Work work) {
  try {
    work();
  } catch (const std::exception& error) {
    marks.mark(student, Verdict::Undecided, std::string("could not be graded: ") + error.what());
  }
}

void mark_file(CaseMarks& marks, std::size_t student, const std::string& path,
               const Settings& settings) {
  Parsed<std::string> bytes = read_bytes(path, kProgramLimits.file_bytes);
  if (!bytes.value) {
    marks.mark(student, Verdict::Wrong, bytes.error.message);
    return;
  }
  const int side = marks.task().nursery.rows();
  marks.mark_answer(student, parse_answer(std::move(*bytes.value), side, settings.reading));
}

void mark_all(Classroom& classroom, std::size_t student, Verdict verdict,
              const std::string& reason) {
  for (Case& each : classroom.cases) each.marks.mark(student, verdict, reason);
}

void mark_folder(Classroom& classroom, std::size_t student, const Settings& settings) {
  const AnswerFolder answers(classroom.students[student].folder);
  for (Case& each : classroom.cases) {
    if (const auto path = answers.find(each.name)) {
      guard(each.marks, student, [&] { mark_file(each.marks, student, *path, settings); });
    } else {
      each.marks.mark(student, Verdict::Missing, "no file " + AnswerFolder::names_for(each.name));
    }
  }
}

Verdict verdict_for(Ending ending) {
  return ending == Ending::TimedOut ? Verdict::Timeout : Verdict::Crash;
}

/// The teacher's typing mistake must not pass for a crash of every student's program.
void check_syntax(const std::string& option, const std::string& command,
                  const RunControl& control) {
  if (command.empty()) return;
  const ScratchFolder scratch;
  const std::string script = "never_called() { " + to_shell_script(command) + "\n}";
  const ProcessResult result = run_process({script, {}, scratch.path(), {}, control.interrupt});
  if (result.ending == Ending::Failed) {
    throw Refusal("lizards grade: " + option + " is not a valid command: the shell " +
                  result.reason);
  }
}

/// Whether there is now a program to run.
bool build(Classroom& classroom, std::size_t student, const RunPlan& plan,
           const RunControl& control) {
  const fs::path& folder = classroom.students[student].folder;
  ProcessLimits limits = kLeastForBuilds;
  limits.seconds = plan.build_seconds.value_or(std::max(limits.seconds, plan.limits.seconds));
  limits.resident_megabytes = std::max(limits.resident_megabytes, plan.limits.resident_megabytes);
  const ProcessResult result =
      run_process({to_shell_script(plan.build_command), folder, folder, limits, control.interrupt});
  if (result.ending == Ending::Failed || result.ending == Ending::TimedOut) {
    mark_all(classroom, student, verdict_for(result.ending), "the build " + result.reason);
  }
  return result.ending == Ending::Succeeded;
}

void run_case(Case& run, std::size_t student, ProcessRequest request, const Settings& settings) {
  const ScratchFolder scratch;
  write_file((scratch.path() / "input.txt").string(), run.input);
  request.working_folder = scratch.path();
  const ProcessResult result = run_process(request);
  if (result.ending == Ending::Interrupted) return;
  run.seconds[student] = result.seconds;

  const fs::path output = scratch.path() / "output.txt";
  std::error_code error;
  const bool written = fs::is_regular_file(output, error);
  // If so, it was our cap on files that ended the program.
  const bool too_large = written && fs::file_size(output, error) > kProgramLimits.file_bytes;
  if (result.ending != Ending::Succeeded && !(result.ending == Ending::Failed && too_large)) {
    run.marks.mark(student, verdict_for(result.ending), "the program " + result.reason);
  } else if (written) {
    mark_file(run.marks, student, output.string(), settings);
  } else {
    run.marks.mark(student, Verdict::Missing, "the program wrote no output.txt");
  }
}

}  // namespace

void mark_files(Classroom& classroom, const Settings& settings, const RunControl& control) {
  share_out("students", classroom.students.size(), control, [&](std::size_t student) {
    try {
      mark_folder(classroom, student, settings);
    } catch (const Refusal& unreadable_folder) {
      mark_all(classroom, student, Verdict::Missing, unreadable_folder.what());
    }
  });
}

void mark_runs(Classroom& classroom, const RunPlan& plan, const Settings& settings,
               const RunControl& control) {
  check_syntax("--run", plan.command, control);
  check_syntax("--build", plan.build_command, control);
  RunControl jobs = control;
  jobs.threads = plan.jobs.value_or(platform::core_count());
  const std::size_t students = classroom.students.size();
  std::vector<std::uint8_t> ready(students, plan.build_command.empty() ? 1 : 0);
  share_out("builds", plan.build_command.empty() ? 0 : students, jobs, [&](std::size_t student) {
    ready[student] = build(classroom, student, plan, control) ? 1 : 0;
  });

  ProcessLimits limits = plan.limits;
  limits.file_bytes = kProgramLimits.file_bytes + 1;
  const std::string script = to_shell_script(plan.command);
  // Student by student, so that an interruption leaves whole rows of the table.
  share_out("runs", students * classroom.cases.size(), jobs, [&](std::size_t index) {
    const std::size_t student = index / classroom.cases.size();
    Case& run = classroom.cases[index % classroom.cases.size()];
    if (ready[student] == 0) return;
    guard(run.marks, student, [&] {
      const fs::path& folder = classroom.students[student].folder;
      run_case(run, student, {script, folder, {}, limits, control.interrupt}, settings);
    });
  });
}

}  // namespace sightline::cli
