#include "shell/cli/lizards/grade/marking.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "core/base/safe_text.hpp"
#include "shell/cli/common/files.hpp"
#include "shell/cli/lizards/answers.hpp"
#include "shell/cli/lizards/cores.hpp"
#include "shell/cli/lizards/grade/folders.hpp"
#include "shell/cli/lizards/grade/shell_script.hpp"
#include "shell/cli/lizards/grade/workers.hpp"

namespace sightline::cli {
namespace {

using Ending = ProcessResult::Ending;
using lizards::CaseMarks;
using lizards::Verdict;

/// A compiler is not held to limits that were meant for a quick, small program.
constexpr ProcessLimits kLeastForBuilds{
    .seconds = 30, .resident_megabytes = 4096, .file_bytes = {}};

// A wrong board is drawn around its fault. A right one is drawn whole, to refute a FAIL.
constexpr int kLargestWrongBoardKept = 1000;
constexpr int kLargestRightBoardKept = 40;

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

void mark_bytes(Case& marked, std::size_t student, Parsed<std::string> bytes, bool keeps_board,
                const Settings& settings) {
  if (!bytes.value) {
    marked.marks.mark(student, Verdict::Wrong, bytes.error.message);
    return;
  }
  const int side = marked.marks.task().nursery.rows();
  Parsed<lizards::Answer> answer = parse_answer(std::move(*bytes.value), side, settings.reading);
  marked.marks.mark_answer(student, answer);
  const bool right = marked.marks.of(student).verdict == Verdict::Right;
  if (keeps_board && answer.value &&
      side <= (right ? kLargestRightBoardKept : kLargestWrongBoardKept)) {
    marked.attempts[student].board = std::move(answer.value->board);
  }
}

void mark_all(Classroom& classroom, std::size_t student, Verdict verdict,
              const std::string& reason) {
  for (Case& each : classroom.cases) each.marks.mark(student, verdict, reason);
}

void mark_folder(Classroom& classroom, std::size_t student, const Settings& settings) {
  const AnswerFolder answers(classroom.students[student].folder);
  const std::string& unreadable = classroom.students[student].unreadable;
  for (Case& each : classroom.cases) {
    if (const auto path = answers.find(each.name)) {
      guard(each.marks, student, [&] {
        mark_bytes(each, student, read_bytes(*path, kProgramLimits.file_bytes),
                   classroom.keeps_boards, settings);
      });
    } else {
      each.marks.mark(
          student, Verdict::Missing,
          unreadable.empty() ? "no file " + AnswerFolder::names_for(each.name) : unreadable);
    }
  }
}

/// Nothing for a student who has no program, and is marked already.
using Recipes = std::vector<std::optional<Recipe>>;

Recipes same_for_all(Classroom& classroom, const RunPlan& plan, const RunControl& control) {
  check_syntax("lizards grade: --run", plan.command, control);
  check_syntax("lizards grade: --build", plan.build_command, control);
  Recipes recipes(
      classroom.students.size(),
      Recipe{{}, {}, to_shell_script(plan.build_command), to_shell_script(plan.command), {}});
  for (std::size_t student = 0; student < recipes.size(); ++student) {
    const Student& who = classroom.students[student];
    if (who.unreadable.empty() || !files_under(who.folder).empty()) continue;
    mark_all(classroom, student, Verdict::Missing, who.unreadable);
    recipes[student].reset();
  }
  return recipes;
}

Recipes find_programs(Classroom& classroom, const RunPlan& plan) {
  Recipes recipes;
  for (Student& student : classroom.students) {
    FoundProgram found;
    try {
      found = find_program(student.folder, plan.limits.resident_megabytes);
    } catch (const std::exception& error) {
      found.failure = std::string("the files cannot be read: ") + error.what();
    }
    if (found.recipe) {
      student.program = found.recipe->file.generic_string();
    } else {
      mark_all(classroom, recipes.size(), Verdict::Missing,
               student.unreadable.empty() ? found.failure : student.unreadable);
    }
    recipes.push_back(std::move(found.recipe));
  }
  return recipes;
}

/// A missing compiler is no student's fault.
void check_tools(const Recipes& recipes, const Sandbox& sandbox) {
  std::map<std::string, std::size_t> users;
  for (const auto& recipe : recipes) {
    if (!recipe) continue;
    for (const std::string& tool : recipe->tools) ++users[tool];
  }
  std::string troubles;
  for (const auto& [tool, count] : users) {
    const std::string trouble = sandbox.trouble_with(tool);
    if (trouble.empty()) continue;
    troubles += tool + ", needed for " + counted(count, "program") + ", " + trouble + "; ";
  }
  if (!troubles.empty()) throw Refusal("lizards grade: " + troubles + "nothing was graded");
}

/// Whether there is now a program to run.
bool build(Classroom& classroom, std::size_t student, const Recipe& recipe, const RunPlan& plan,
           const RunControl& control) {
  const std::filesystem::path& folder = classroom.students[student].folder;
  ProcessLimits limits = kLeastForBuilds;
  limits.seconds = plan.build_seconds.value_or(std::max(limits.seconds, plan.limits.seconds));
  limits.resident_megabytes = std::max(limits.resident_megabytes, plan.limits.resident_megabytes);
  if (plan.sandbox.is_on()) limits.file_bytes = kProgramLimits.file_bytes;
  const ProcessResult result =
      plan.sandbox.run({recipe.build, folder, recipe.folder, plan.programs ? "" : folder, limits,
                        control.interrupt});
  if (result.ending != Ending::Failed && result.ending != Ending::TimedOut) {
    return result.ending == Ending::Succeeded;
  }
  if (plan.programs) {
    mark_all(classroom, student, Verdict::BuildFailed, "the build " + with_linker_error(result));
  } else {
    mark_all(classroom, student, verdict_for(result.ending), "the build " + result.reason);
  }
  // A compiler's first complaints are the ones to read.
  classroom.students[student].build_errors = first_lines(result.errors);
  return false;
}

void run_case(Classroom& classroom, Case& each, std::size_t student, const Recipe& recipe,
              const RunPlan& plan, const Settings& settings, const RunControl& control) {
  Run run = run_on(each.input, recipe, classroom.students[student].folder, plan, control);
  if (run.interrupted) return;
  each.attempts[student].seconds = run.seconds;
  each.attempts[student].errors = std::move(run.errors);
  if (run.failure) {
    each.marks.mark(student, run.failure->verdict, std::move(run.failure->reason));
  } else {
    mark_bytes(each, student, std::move(run.output), classroom.keeps_boards, settings);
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
  require_processes();
  Recipes recipes =
      plan.programs ? find_programs(classroom, plan) : same_for_all(classroom, plan, control);
  check_tools(recipes, plan.sandbox);
  RunControl jobs = control;
  jobs.threads = plan.jobs.value_or(core_count());
  const std::size_t students = classroom.students.size();
  share_out("builds", students, jobs, [&](std::size_t student) {
    std::optional<Recipe>& recipe = recipes[student];
    if (!recipe || recipe->build.empty()) return;
    if (!build(classroom, student, *recipe, plan, control)) recipe.reset();
  });

  // Student by student, so that an interruption leaves whole rows of the table.
  share_out("runs", students * classroom.cases.size(), jobs, [&](std::size_t index) {
    const std::size_t student = index / classroom.cases.size();
    Case& each = classroom.cases[index % classroom.cases.size()];
    if (!recipes[student]) return;
    guard(each.marks, student,
          [&] { run_case(classroom, each, student, *recipes[student], plan, settings, control); });
  });
}

}  // namespace sightline::cli
