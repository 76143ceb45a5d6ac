#pragma once

// Decides with which commands and limits each student's program is run.
//
// The class has its options, and a student has them too, except for any of their own. Options on a
// command line are the class's if it names no student, or if SUBMISSIONS has every student.
// Otherwise they become the own options of the students who are in SUBMISSIONS or --rerun.
//
// An option that only repeats the class's value changes nothing, except for a student named by
// --rerun. So repeating the first command does not undo an appeal.

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "shell/grader/intake/student.hpp"
#include "shell/grader/run/plan.hpp"
#include "shell/io/input.hpp"

namespace sightline::grader {

/// Whether no student is in SUBMISSIONS or --rerun.
bool names_no_student(const std::vector<Student>& students);

class Planner {
 public:
  /// `of_class` is what the results have stored, and `given` what the command line has.
  Planner(RunOptions of_class, RunOptions given, Isolation isolation, ReadOptions reading);

  /// The plan that a student who is new to the class gets. Throws `Refusal`.
  const RunPlan& plan_for_newcomers();

  /// Throws `Refusal` if the given options make no sense on top of `lower`, as --build does without
  /// --run.
  void check_given_options(const RunOptions& lower) const;

  /// Sets each student's `plan` and `takes_this_plan`, and nothing that the results store. Throws
  /// `Refusal` for options that contradict each other, or could run nothing.
  void assign_plans(std::vector<Student>& students);

  /// Sets the `own_options` and `limits` that the results store, from the plans. Call it once the
  /// grading can no longer be refused.
  void record_plans(std::vector<Student>& students) const;

  /// The class's options, with any changes that `assign_plans` made.
  const RunOptions& class_options() const { return of_class_; }

  /// Sentences that name the students whose commands or limits are not the class's.
  std::vector<std::string> notices_of_exceptions(const std::vector<Student>& students) const;

 private:
  std::shared_ptr<const RunPlan> plan_with(const RunOptions& options);

  RunOptions of_class_;
  RunOptions given_;
  Isolation isolation_;
  ReadOptions reading_;
  /// By their options as arguments, so that students with the same options share one plan.
  std::map<std::string, std::shared_ptr<const RunPlan>> plans_;
};

/// "2 s, 4096 MB of memory, 512 MB of disk, 256 processes". The digests of stored runs include this
/// text, so a change to it would run every program again.
std::string describe(const RunLimits& limits);

}  // namespace sightline::grader
