#pragma once

// Who is in the class: those who handed in this time, and those of earlier gradings.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "shell/grader/intake/submissions.hpp"
#include "shell/grader/mark/results.hpp"

namespace sightline::grader {

struct Roster {
  std::vector<Student> students;  ///< Sorted by name.
  /// For each student, what they handed in this time. Null if that was nothing.
  std::vector<const Submission*> submissions;
};

/// What to do with a submission that was graded before, and that later work has since replaced.
enum class EarlierWork : std::uint8_t {
  Skip,  ///< The later work stands.
  Take,  ///< The earlier work becomes the student's work again.
};

/// Joins `submissions` with the students of `earlier` gradings. One who is in both keeps the name
/// that they had. No file is copied yet. Throws `Refusal` if a submission may or may not be an
/// earlier student's.
///
/// `source` is the path of the submissions. If they hold work that later work from another path has
/// replaced, only the teacher knows which should count: it throws `Refusal` unless `earlier_work`
/// says.
Roster make_roster(const std::vector<Submission>& submissions, std::vector<Student> earlier,
                   const std::string& source, std::optional<EarlierWork> earlier_work = {});

/// Adds students who have no submission, and gives them names and file names that no one else has.
void add_students(Roster& roster, std::vector<Student> newcomers);

/// Takes the students for whom `leaves` is true out of the roster, and returns them.
std::vector<Student> remove_students(Roster& roster,
                                     const std::function<bool(const Student&)>& leaves);

/// How to take in the files of a student whose program is run by `plan`. `plan` must outlive the
/// result.
IntakeOptions intake_for(const RunPlan& plan);

/// Gives each student who is present a folder with their work, as their plan needs it, and keeps a
/// copy among `results` unless that is null. If it throws `Refusal` or `Interruption` over anyone's
/// files, no stored copy has changed. Store the students afterwards, since their digests may have
/// changed.
void collect_work(Roster& roster, const Results* results, const ReadOptions& reading);

/// Call it after the runs. It updates the `seen_digest` of each folder that was used in place, so
/// that the next grading does not take what a program wrote there for new work.
void remember_folders(std::vector<Student>& students);

}  // namespace sightline::grader
