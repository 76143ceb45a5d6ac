#pragma once

// Decides with which commands and limits each student's program is run.
//
// The class has its options, and a student has them too, except for any of their own. With --rerun,
// the options on a command line become the own options of the students whom it names. Otherwise
// they become the class's, if the command gives no submissions, or those of most of the students
// who were graded before. Otherwise, as for a few late students, they become the own options of
// those whose submissions it gives. Repeating such a command never makes them the class's, however
// many those students are.
//
// A change for the class leaves a student's own options alone, so it takes away nothing that was
// granted on appeal. Only a limit of their own gives way, to a higher one for the class, and only
// for as long as that is higher.

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "shell/grader/intake/student.hpp"
#include "shell/grader/run/plan.hpp"
#include "shell/io/input.hpp"

namespace sightline::grader {

/// Whether the command line gives no student's work, and names no student with --rerun.
bool names_no_student(const std::vector<Student>& students);

class Planner {
 public:
  /// `of_class` is the class's options as an earlier grading stored them, and `given` is the
  /// options on this command line.
  Planner(RunOptions of_class, RunOptions given, Isolation isolation, ReadOptions reading);

  /// The commands, limits and sandbox for a student who is new to the class. Throws `Refusal`.
  const RunPlan& plan_for_newcomers();

  /// Throws `Refusal` if the command line's options make no sense when added to the stored options
  /// `lower`, as --build makes none without --run.
  void check_given_options(const RunOptions& lower) const;

  /// Decides how each student's program is run: sets `Student::plan`, `takes_this_plan` and
  /// `overtaken_options`, and stores nothing. Throws `Refusal` for options that contradict each
  /// other, or could run nothing.
  void assign_plans(std::vector<Student>& students);

  /// Sets each student's `own_options` and `limits`, which the results store, from their `plan`.
  /// Call it once the grading can no longer be refused.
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
  /// The plans made so far, keyed by their options as command-line text, so that students with the
  /// same options share one.
  std::map<std::string, std::shared_ptr<const RunPlan>> plans_;
};

/// The limits in words: "2 s, 4096 MB of memory, 512 MB of disk, 256 processes". The digests of
/// stored runs include this text, so a change to it would run every program again.
std::string describe(const RunLimits& limits);

}  // namespace sightline::grader
