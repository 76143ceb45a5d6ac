#include "shell/grader/mark/marking.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "core/text/safe_text.hpp"
#include "shell/grader/intake/digest.hpp"
#include "shell/grader/mark/judging.hpp"
#include "shell/grader/mark/planner.hpp"
#include "shell/grader/run/parallel_for.hpp"
#include "shell/grader/run/student_program.hpp"
#include "shell/io/cores.hpp"
#include "shell/io/exit_status.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/system.hpp"

namespace sightline::grader {
namespace {

using lizards::Verdict;

/// The message for a case that is left undecided, because the student's other cases were run with
/// other commands or another sandbox than this grading has.
constexpr const char* kOtherPlan =
    "the program has not been run on this case, and ran on the others with other commands or "
    "another sandbox; give --no-sandbox if they had it, or else --programs or --run again";
constexpr const char* kDamagedCopy =
    "the kept copy of the work has been changed or removed; give it again in SUBMISSIONS";

/// The digest of all that decides how the student's program is run, except the limits. Results
/// store it, so a change to this text would run every program again.
std::string digest_of_plan(const Student& student) {
  const RunPlan& plan = *student.plan;
  std::string text = fmt::format("{} {}\n{}\n{}\n", plan.build_seconds.value_or(0),
                                 plan.is_sandboxed(), plan.command, plan.build_command);
  for (const auto& shown : plan.shown)
    text += std::filesystem::weakly_canonical(shown).string() + '\n';
  if (!plan.finds_programs()) return digest_of(text);
  // Only the program's own language goes into the digest, so that changing how one language is
  // built does not run the programs in the others again.
  const Languages own = languages_of(student.program, plan.languages);
  for (const Language& language : own.empty() ? plan.languages : own) {
    text += fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n", fmt::join(language.endings, "|"),
                        fmt::join(language.needs, "|"), fmt::join(language.options, "|"),
                        fmt::join(language.signs, "|"), language.build, language.run);
  }
  return digest_of(text);
}

/// The digest of the student's commands, sandbox and limits. A stored run is used only if its
/// `KeptRun::plan` equals this.
std::string plan_and_limits_of(const Student& student) {
  return digest_of(student.plan_digest + describe(*student.limits));
}

/// Whether the student's options call for running a program, and the copy of their work is intact.
bool has_program_to_run(const Student& student) {
  return student.plan && student.plan->runs() && !student.copy_is_damaged;
}

/// Whether new runs may be made for the student. All of a student's runs must be made alike, so the
/// commands and the sandbox must be those of their stored runs.
bool can_run(const Student& student) {
  return has_program_to_run(student) && student.plan_digest == digest_of_plan(student);
}

SandboxPlan sandbox_for(const RunPlan& plan, const RunEnvironment& environment) {
  require_system_for_grading_programs();
  return {plan.isolation, plan.shown, environment.hidden};
}

void check_commands(const RunPlan& plan, Runner& runner) {
  runner.check_syntax("lizards grade: --run", plan.command);
  runner.check_syntax("lizards grade: --build", plan.build_command);
}

/// A student with cases still to run.
struct Pending {
  std::size_t student = 0;
  std::vector<std::size_t> cases;
  /// Stored runs whose work and case have not changed since, keyed by the case's index.
  std::map<std::size_t, KeptRun> kept;

  std::unique_ptr<StudentProgram> program;
  Run without_program;  ///< The result that every case gets if `program` is null.
  std::mutex keeping;
};

class AnswerCollector {
 public:
  AnswerCollector(Classroom& classroom, const RunEnvironment& environment, const Results* results,
                  const ReadOptions& reading, const RunControl& control)
      : classroom_(classroom),
        environment_(environment),
        results_(results),
        reading_(reading),
        control_(control),
        names_no_student_(names_no_student(classroom.students)) {
    for (const SuiteCase& each : classroom.suite.cases) inputs_.push_back(digest_of(each.input));
  }

  void mark() {
    std::deque<Pending> all(classroom_.students.size());
    parallel_for("students", all.size(), control_, [&](std::size_t student) {
      all[student].student = student;
      if (classroom_.students[student].limits) {
        mark_kept_runs(all[student]);
      } else if (classroom_.students[student].copy_is_damaged) {
        for (std::size_t index = 0; index < inputs_.size(); ++index)
          leave_undecided(index, student, kDamagedCopy);
      } else if (classroom_.students[student].has_no_work) {
        for (std::size_t index = 0; index < inputs_.size(); ++index) {
          mark_run(classroom_, index, student,
                   failed_run(Verdict::Missing, "nothing was handed in"), reading_);
        }
      } else {
        mark_folder(classroom_, student, reading_);
      }
    });
    // Each set of run options needs a sandbox of its own, so students with the same set run
    // together.
    std::map<std::string, std::vector<Pending*>> by_plan;
    for (Pending& each : all) {
      if (each.cases.empty()) continue;
      by_plan[as_arguments(*classroom_.students[each.student].plan)].push_back(&each);
    }
    for (const auto& [arguments, pending] : by_plan) {
      if (!control_.interrupted()) run_all(pending);
    }
  }

 private:
  void leave_undecided(std::size_t index, std::size_t student, const char* reason) {
    mark_run(classroom_, index, student, failed_run(Verdict::Undecided, reason), reading_);
  }

  /// Judges the student's stored runs that still count, and leaves the cases that need a run in
  /// `pending`.
  void mark_kept_runs(Pending& pending) {
    Student& who = classroom_.students[pending.student];
    std::map<std::string, KeptRun> kept;
    if (results_ != nullptr && !who.is_rerun) kept = results_->runs_of(who);
    // If every stored run failed in a way that may not be the student's fault, there is no answer
    // to lose. A grading that names no student then tries the present options on them, since the
    // teacher may have mended the table of languages.
    const bool has_only_holds =
        std::ranges::all_of(kept, [](const auto& run) { return !run.second.machine.empty(); });
    for (std::size_t index = 0; index < inputs_.size(); ++index) {
      pending.cases.push_back(index);
      const auto run = kept.find(to_valid_utf8(classroom_.case_name(index)));
      if (run != kept.end() && run->second.work == who.work_digest &&
          run->second.input == inputs_[index]) {
        pending.kept.emplace(index, std::move(run->second));
      }
    }
    if (has_program_to_run(who) && (who.takes_this_plan || (names_no_student_ && has_only_holds))) {
      who.plan_digest = digest_of_plan(who);
    }
    mark_reusable_runs(pending, "");
    if (can_run(who)) return;
    const char* reason = who.copy_is_damaged ? kDamagedCopy : kOtherPlan;
    for (const std::size_t index : std::exchange(pending.cases, {})) {
      leave_undecided(index, pending.student, reason);
    }
  }

  /// Judges each stored run that was made with the student's present commands and limits, and takes
  /// its case off `pending`. A failure that may be the machine's fault is reused only if `machine`,
  /// the digest of the installed software and the disk's room, has not changed. `machine` is empty
  /// until a sandbox has been started to find it out.
  void mark_reusable_runs(Pending& pending, const std::string& machine) {
    const Student& who = classroom_.students[pending.student];
    const std::string plan = plan_and_limits_of(who);
    const bool may_run_again = can_run(who);
    std::erase_if(pending.cases, [&](std::size_t index) {
      const auto found = pending.kept.find(index);
      if (found == pending.kept.end() || found->second.plan != plan) return false;
      KeptRun& kept = found->second;
      if (may_run_again && !kept.machine.empty() && kept.machine != machine) return false;
      mark_run(classroom_, index, pending.student, std::move(kept.run), reading_);
      return true;
    });
  }

  /// Builds and runs the programs of `pending`, who must all have the same options for running.
  void run_all(const std::vector<Pending*>& pending) {
    std::size_t most_runs = 0;
    for (const Pending* each : pending) most_runs += each->cases.size();
    RunControl jobs = control_;
    jobs.threads = static_cast<int>(
        std::min<std::size_t>(environment_.jobs.value_or(core_count()), most_runs));
    const RunPlan& plan = *classroom_.students[pending.front()->student].plan;
    Runner runner(sandbox_for(plan, environment_), jobs.threads, control_.interrupt);
    check_commands(plan, runner);
    const Program commanded = plan.finds_programs() ? Program() : commanded_program(plan);
    parallel_for("builds", pending.size(), jobs,
                 [&](std::size_t index) { prepare(*pending[index], commanded, runner); });

    // The runs go student by student, so that an interruption leaves whole rows of marks. The cases
    // that Gradescope shows at once come first, so that a program cannot leak a hidden case in
    // them.
    std::vector<std::pair<Pending*, std::size_t>> runs;
    for (Pending* each : pending) {
      std::stable_partition(each->cases.begin(), each->cases.end(), [&](std::size_t index) {
        return classroom_.suite.is_shown_at_once(index);
      });
      for (const std::size_t index : each->cases) runs.emplace_back(each, index);
    }
    parallel_for("runs", runs.size(), jobs, [&](std::size_t index) {
      run_case(*runs[index].first, runs[index].second, runner);
    });
    classroom_.runs += runner.runs();
  }

  /// The student's program. If they have none, sets `pending.without_program` to say why.
  std::optional<Program> program_of(Pending& pending, const Program& commanded) {
    Student& who = classroom_.students[pending.student];
    const bool has_files = !files_under(who.folder).empty();
    FoundProgram found{commanded, ""};
    if (who.plan->finds_programs())
      found = find_program(who.folder, who.plan->languages, who.limits->memory_megabytes);
    if (found.program && (has_files || who.unreadable.empty())) {
      who.program = found.program->file.generic_string();
      who.foreign_path = found.program->foreign_path;
      who.other_candidate = found.program->other_candidate;
      return std::move(found.program);
    }
    who.program.clear();
    pending.without_program =
        failed_run(Verdict::Missing, who.unreadable.empty() ? found.failure : who.unreadable,
                   has_files ? found.failure : "");
    return std::nullopt;
  }

  std::string machine_for(const Pending& pending, Runner& runner) const {
    return digest_of(runner.state_of(pending.program ? pending.program->tools() : Tools(),
                                     *classroom_.students[pending.student].limits));
  }

  /// Finds and builds the student's program. The build is skipped if stored runs turn out to cover
  /// every case.
  void prepare(Pending& pending, const Program& commanded, Runner& runner) {
    Student& who = classroom_.students[pending.student];
    try {
      if (auto program = program_of(pending, commanded)) {
        pending.program = std::make_unique<StudentProgram>(
            std::move(*program), who.folder, who.in_place, *who.plan, *who.limits, runner);
      }
      // Worked out again, now that the program's language is known.
      who.plan_digest = digest_of_plan(who);
      if (results_ != nullptr) runner.write_safely([&] { results_->keep(who); });
      if (!pending.kept.empty()) mark_reusable_runs(pending, machine_for(pending, runner));
      if (pending.program && !pending.cases.empty()) pending.program->build();
    } catch (const Interruption&) {
      pending.cases.clear();
    } catch (const std::exception& error) {
      pending.program.reset();
      pending.without_program = not_graded(error);
    }
  }

  void run_case(Pending& pending, std::size_t index, Runner& runner) {
    const Student& who = classroom_.students[pending.student];
    KeptRun made{pending.without_program, who.work_digest, inputs_[index], plan_and_limits_of(who),
                 ""};
    try {
      if (pending.program) made.run = pending.program->run(classroom_.suite.cases[index].input);
      // A run that the grader itself could not make is not stored, so the next grading tries again.
      const bool is_ours = made.run.failure && made.run.failure->verdict == Verdict::Undecided;
      if (results_ != nullptr && !is_ours) {
        if (!made.run.trouble.empty()) made.machine = machine_for(pending, runner);
        const std::scoped_lock lock(pending.keeping);
        runner.write_safely([&] { results_->keep(who, classroom_.case_name(index), made); });
      }
    } catch (const Interruption&) {
      return;
    } catch (const std::exception& error) {
      made.run = not_graded(error);
    }
    mark_run(classroom_, index, pending.student, std::move(made.run), reading_);
  }

  Classroom& classroom_;
  const RunEnvironment& environment_;
  const Results* results_;
  const ReadOptions& reading_;
  const RunControl& control_;
  bool names_no_student_;
  std::vector<std::string> inputs_;  ///< The digest of each case.
};

}  // namespace

void require_system_for_grading_programs() {
  if (!kOnWindows) return;
  throw Refusal(
      "students' programs cannot be graded on Windows, where lizards has no sandbox for them; use "
      "Linux or WSL. To try a program of your own, use lizards test");
}

void check_plans(const std::vector<Student>& students, const RunEnvironment& environment,
                 const RunControl& control) {
  std::set<const RunPlan*> checked;
  for (const Student& student : students) {
    if (!student.plan || !student.plan->runs()) continue;
    const RunPlan& plan = *student.plan;
    const bool has_new_limits = student.limits && *student.limits != plan.limits.or_defaults();
    const bool has_new_plan =
        student.takes_this_plan && student.plan_digest != digest_of_plan(student);
    // Starting a sandbox would take much of the time of a grading in which nothing has changed.
    if (!has_new_limits && !has_new_plan && !student.is_rerun) continue;
    if (!checked.insert(&plan).second) continue;
    Runner runner(sandbox_for(plan, environment), 1, control.interrupt);
    check_commands(plan, runner);
  }
}

void mark_answers(Classroom& classroom, const RunEnvironment& environment, const Results* results,
                  const ReadOptions& reading, const RunControl& control) {
  AnswerCollector(classroom, environment, results, reading, control).mark();
}

}  // namespace sightline::grader
