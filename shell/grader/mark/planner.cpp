#include "shell/grader/mark/planner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/text/phrases.hpp"
#include "shell/io/console.hpp"
#include "shell/io/exit_status.hpp"

namespace sightline::grader {
namespace {

RunOptions only_limits(const RunLimits& limits) {
  RunOptions options;
  options.limits = GivenLimits::all_of(limits);
  return options;
}

RunOptions without_limits(RunOptions options) {
  options.limits = {};
  return options;
}

/// The limits that are commonest among students with no stored `own_options`. Some results folders
/// store only each student's limits, and the class's are then taken to be these.
RunOptions limits_of_the_majority(const std::vector<Student>& students) {
  std::map<std::string, int> uses;
  RunLimits commonest;
  int most = 0;
  for (const Student& student : students) {
    if (student.own_options || !student.limits || ++uses[describe(*student.limits)] <= most)
      continue;
    commonest = *student.limits;
    ++most;
  }
  return only_limits(commonest).differing_from({});
}

RunOptions own_options_of(const Student& student, const RunOptions& of_class) {
  if (student.own_options) return *student.own_options;
  return student.limits ? only_limits(*student.limits).differing_from(of_class) : RunOptions();
}

/// Warns if some students' work was stored as answer files, and throws `Refusal` if everyone's was.
/// Such a copy may lack what a program needs, such as loose source files, so it is not run unless
/// --rerun names the student.
void check_that_there_are_programs(const std::vector<Student>& students) {
  const auto with_answers = std::ranges::count_if(
      students, [](const Student& student) { return !student.limits && !student.has_no_work; });
  if (with_answers == 0) return;
  const std::string trouble =
      fmt::format("the work of {} was taken in as answers; to run it, give SUBMISSIONS again",
                  counted(with_answers, "student"));
  if (std::ranges::none_of(students, [](const Student& each) { return each.limits.has_value(); })) {
    throw Refusal("lizards grade: " + trouble);
  }
  tell("warning: " + trouble);
}

/// A sentence that names the students who ran a program, and for whom `describe_one` gives other
/// text than the class's `usual`. Empty if there are none.
std::string notice_of_those_unlike(const std::string& usual, const std::vector<Student>& students,
                                   const auto& describe_one) {
  std::map<std::string, std::vector<std::string>> names_by_text;
  for (const Student& student : students) {
    if (!student.limits) continue;
    if (const std::string text = describe_one(student); text != usual) {
      names_by_text[text].push_back(student.name);
    }
  }
  std::vector<std::string> exceptions;
  for (const auto& [text, names] : names_by_text) {
    exceptions.push_back(fmt::format("{} ({})", fmt::join(names, " and "), text));
  }
  if (exceptions.empty()) return "";
  return fmt::format("the class ran with {}, but not {}", usual.empty() ? "no command" : usual,
                     fmt::join(exceptions, "; "));
}

/// Whether the command line's options are for the whole class: see planner.hpp. `changes` are those
/// in which they differ from `of_class`.
bool is_about_the_class(const std::vector<Student>& students, const RunOptions& of_class,
                        const RunOptions& changes) {
  int earlier = 0;
  int given_again = 0;
  int with_changes_as_own = 0;
  for (const Student& student : students) {
    if (student.work_digest.empty()) continue;  // A newcomer, or one with no work.
    ++earlier;
    if (student.is_absent && !student.has_outdated_submission) continue;
    ++given_again;
    const RunOptions own = student.own_options.value_or(RunOptions());
    if (changes.differing_from(own.over(of_class)) == RunOptions()) ++with_changes_as_own;
  }
  if (earlier == 0 || names_no_student(students)) return true;
  // A late batch may be larger than the first. Repeating its command changes nothing for the rest.
  const bool repeats_late_batch =
      changes != RunOptions() && given_again < earlier && with_changes_as_own == given_again;
  return 2 * given_again > earlier && !repeats_late_batch &&
         std::ranges::none_of(students, &Student::is_rerun);
}

/// Calls `visit` once for each kind of limit, with that limit of each of `layers`.
void for_each_limit(const auto& visit, auto&... layers) {
  visit(layers.limits.seconds...);
  visit(layers.limits.memory_megabytes...);
  visit(layers.limits.disk_megabytes...);
  visit(layers.limits.processes...);
  visit(layers.build_seconds...);
}

/// For each limit that is among the class's `changes` or was overtaken before, what a student was
/// granted ends up in `own` if it is higher than the class's, and otherwise in `overtaken`.
void keep_higher_limits(RunOptions& own, RunOptions& overtaken, const RunOptions& changes,
                        RunOptions of_class) {
  of_class.limits = GivenLimits::all_of(of_class.limits.or_defaults());
  const auto keep_higher = [](auto& own_limit, auto& overtaken_limit, const auto& changed_limit,
                              const auto& class_limit) {
    if (!changed_limit && !overtaken_limit) return;
    const auto granted = own_limit ? own_limit : overtaken_limit;
    own_limit = overtaken_limit = std::nullopt;
    (granted > class_limit ? own_limit : overtaken_limit) = granted;
  };
  for_each_limit(keep_higher, own, overtaken, changes, of_class);
}

/// Removes from `overtaken` each limit for which the student has been `given` a new one.
void forget_replaced_limits(RunOptions& overtaken, const RunOptions& given) {
  const auto forget = [](auto& overtaken_limit, const auto& given_limit) {
    if (given_limit) overtaken_limit.reset();
  };
  for_each_limit(forget, overtaken, given);
}

}  // namespace

bool names_no_student(const std::vector<Student>& students) {
  return std::ranges::none_of(students, [](const Student& student) {
    return student.is_in_this_grading() || student.has_outdated_submission;
  });
}

Planner::Planner(RunOptions of_class, RunOptions given, Isolation isolation, ReadOptions reading)
    : of_class_(std::move(of_class)),
      given_(std::move(given)),
      isolation_(isolation),
      reading_(std::move(reading)) {}

std::shared_ptr<const RunPlan> Planner::plan_with(const RunOptions& options) {
  RunPlan plan{options.in_effect()};
  std::shared_ptr<const RunPlan>& shared = plans_[as_arguments(plan)];
  if (shared) return shared;
  plan.isolation = isolation_;
  if (!plan.languages_file.empty()) {
    plan.languages = load(plan.languages_file.string(), reading_, read_languages);
  }
  return shared = std::make_shared<const RunPlan>(std::move(plan));
}

const RunPlan& Planner::plan_for_newcomers() {
  return *plan_with(given_.over(of_class_));
}

void Planner::check_given_options(const RunOptions& lower) const {
  const RunOptions all = given_.over(lower);
  const auto refuse_if = [](bool wrong, const std::string& message) {
    if (wrong) throw Refusal("lizards grade: " + message);
  };
  refuse_if(all.finds_programs() && !(given_.command + given_.build_command).empty(),
            "--programs takes the place of --build and --run");
  refuse_if(all.command.empty() && !given_.build_command.empty(), "--build needs --run");
  refuse_if(!all.finds_programs() && !given_.languages_file.empty(),
            "--languages needs --programs");
}

void Planner::assign_plans(std::vector<Student>& students) {
  const bool names_no_one = names_no_student(students);
  const bool has_rerun = std::ranges::any_of(students, &Student::is_rerun);
  if (names_no_one && given_.runs()) check_that_there_are_programs(students);
  const RunOptions of_class_before = of_class_.over(limits_of_the_majority(students));
  const RunOptions changes = given_.differing_from(of_class_before);
  const bool is_for_class = is_about_the_class(students, of_class_before, changes);
  if (is_for_class) check_given_options(of_class_before);
  of_class_ = is_for_class ? given_.over(of_class_before) : of_class_before;
  if (!of_class_.finds_programs()) of_class_.programs_flag.reset();

  for (Student& student : students) {
    if (student.has_no_work) continue;
    RunOptions own = own_options_of(student, of_class_before);
    if (is_for_class) keep_higher_limits(own, student.overtaken_options, changes, of_class_);
    RunOptions options = own.over(of_class_);
    const bool is_meant = has_rerun ? student.is_rerun : !student.is_absent;
    if (!is_for_class && is_meant) {
      check_given_options(options);
      const RunOptions& new_own = student.is_rerun ? given_ : changes;
      options = new_own.over(options);
      forget_replaced_limits(student.overtaken_options, new_own);
    }
    if (student.is_rerun && !options.runs()) {
      throw Refusal("lizards grade: --rerun needs --programs or --run");
    }
    const RunOptions commands = without_limits(names_no_one ? given_ : changes);
    student.takes_this_plan = student.is_in_this_grading() || student.has_outdated_submission ||
                              (is_for_class && commands != RunOptions());
    try {
      student.plan = plan_with(options);
    } catch (const Refusal&) {
      // The --languages file that was once given for this student may be gone by now. That is no
      // error if nothing about the student is changing, since their stored runs still stand.
      if (student.is_in_this_grading() || (is_for_class && changes != RunOptions())) throw;
    }
  }
}

void Planner::record_plans(std::vector<Student>& students) const {
  for (Student& student : students) {
    if (!student.plan) continue;
    student.own_options = student.plan->differing_from(of_class_);
    // A student from an earlier grading who has no `limits` handed in answers, and not a program.
    if (student.plan->runs() && (student.is_in_this_grading() || student.limits)) {
      student.limits = student.plan->limits.or_defaults();
    } else if (student.is_in_this_grading()) {
      student.limits.reset();
    }
  }
}

std::vector<std::string> Planner::notices_of_exceptions(
    const std::vector<Student>& students) const {
  const auto commands_in = [](const RunOptions& options) {
    return as_arguments(without_limits(options.in_effect()));
  };
  const auto commands_of = [&](const Student& student) {
    return commands_in(own_options_of(student, of_class_).over(of_class_));
  };
  const auto limits_of = [](const Student& student) { return describe(*student.limits); };
  std::vector notices{
      notice_of_those_unlike(commands_in(of_class_), students, commands_of),
      notice_of_those_unlike(describe(of_class_.limits.or_defaults()), students, limits_of)};
  std::erase(notices, "");
  return notices;
}

std::string describe(const RunLimits& limits) {
  return fmt::format("{} s, {} MB of memory, {} MB of disk, {} processes", limits.seconds,
                     limits.memory_megabytes, limits.disk_megabytes, limits.processes);
}

}  // namespace sightline::grader
