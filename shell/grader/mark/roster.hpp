#pragma once

// Who is in the class: those who handed in this time, and those of earlier gradings.

#include <vector>

#include "shell/grader/intake/submissions.hpp"
#include "shell/grader/mark/results.hpp"

namespace sightline::grader {

struct Roster {
  std::vector<Student> students;  ///< Sorted by name.
  /// For each student, what they handed in this time. Null if that was nothing.
  std::vector<const Submission*> submissions;
};

/// Joins `submissions` with the students of `earlier` gradings. One who is in both keeps the name
/// that they had. No file is copied yet. Throws `Refusal` if a submission may or may not be an
/// earlier student's.
Roster make_roster(const std::vector<Submission>& submissions, std::vector<Student> earlier);

/// Adds students who have no submission, and gives them names and file names that no one else has.
void add_students(Roster& roster, std::vector<Student> newcomers);

/// Removes the students who have neither work nor an override, and returns them.
std::vector<Student> remove_students_without_marks(Roster& roster);

/// How to take in the files of a student whose program is run by `plan`. `plan` must outlive the
/// result.
IntakeOptions intake_for(const RunPlan& plan);

/// Gives each student who handed in this time a folder with their work, copied and unpacked if need
/// be, and keeps a copy in `results` unless that is null. Throws `Refusal`.
void collect_work(Roster& roster, const Results* results, const ReadOptions& reading);

/// Call it after the runs. It updates the `seen_digest` of each folder that was used in place, so
/// that the next grading does not take what a program wrote there for new work.
void remember_folders(std::vector<Student>& students);

}  // namespace sightline::grader
