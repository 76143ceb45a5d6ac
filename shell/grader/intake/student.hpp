#pragma once

// All that a grading knows of one student, apart from their answers.

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "shell/grader/intake/course_sites.hpp"
#include "shell/grader/intake/names.hpp"
#include "shell/grader/run/plan.hpp"
#include "shell/grader/run/process.hpp"
#include "shell/io/scratch_folder.hpp"

namespace sightline::grader {

/// A reason to hold a student's mark back until the teacher has looked at the submission.
struct Hold {
  std::string cause;     ///< Why the mark is held, as a sentence without its full stop.
  std::string evidence;  ///< The compiler's or the program's messages, if they show the cause.
  /// Whether the hold came from matching the student with the gradebook. Such a hold is stored, and
  /// stays until a later grading is given --gradebook and checks it afresh.
  bool from_gradebook = false;
};

/// A score that the teacher gave in overrides.csv, in place of the one that the grader worked out.
struct Override {
  double score = 0;
  std::string note;
};

/// An override as it was first read, with the suite's total and the digest of the student's work at
/// that time. If either changes, the teacher is warned that the override may be out of date.
struct OverrideBasis {
  double score = 0;
  std::string note;
  double max_score = 0;
  std::string work_digest;
};

struct Student {
  std::string name;          ///< The name in the reports. No two students of a class have the same.
  std::string name_on_site;  ///< The name on Canvas or Moodle, which two students may share.
  Site site = Site::None;
  std::string id;  ///< The student's id on Canvas or Moodle. Empty if `site` is `None`.
  bool late = false;
  /// The file name under which the course site accepts this student's feedback in a zip.
  std::string feedback_name;
  /// The name of the student's feedback page, and of their folders in the results.
  std::string file_name;

  std::filesystem::path folder;         ///< The absolute path of the student's work.
  std::shared_ptr<ScratchFolder> copy;  ///< Owns `folder`, if that is a temporary copy.
  /// Whether `folder` is the original among the submissions, and no copy. A build may then change
  /// it.
  bool in_place = false;
  /// Why some of the student's files could not be unpacked or copied. Empty if all could.
  std::string unreadable;
  /// A sentence for each of the student's files that was refused or replaced.
  std::vector<std::string> notes;

  /// The digest of the student's files as they were handed in. The digests are set only with --out.
  std::string work_digest;
  /// The digest of the student's files when they were last seen. It differs from `work_digest` once
  /// a program has changed a folder that is used in place.
  std::string seen_digest;
  /// The digests of the student's earlier work, which later work has replaced.
  std::set<std::string> replaced_digests;
  /// The digest of the path of the submissions among which the present work was last found.
  std::string source_digest;
  /// The digest of the copy of the student's work in the results folder, taken when it was made.
  std::string copy_digest;
  /// Whether the stored copy of the work no longer matches `copy_digest`, and so must not be
  /// graded.
  bool copy_is_damaged = false;
  /// Whether the student is missing from the submissions given to this grading, and is known only
  /// from an earlier grading or from the gradebook.
  bool is_absent = false;
  /// Whether the submissions given to this grading hold only work of this student's that later work
  /// has replaced. The later work stands, so the student is also `is_absent`.
  bool has_outdated_submission = false;
  bool is_rerun = false;  ///< Whether --rerun names this student.
  /// Whether the student handed in nothing, and is in the class only because overrides.csv gives a
  /// score to their row of the gradebook.
  bool has_no_work = false;

  /// The commands, limits and sandbox for the student's program in this grading. Null if they have
  /// no work, or handed in none this time and their --languages file cannot be read.
  std::shared_ptr<const RunPlan> plan;
  /// Whether `plan` replaces the commands and sandbox that the student's stored runs were made
  /// with. If it differs from those, the program is run again.
  bool takes_this_plan = false;
  /// The digest of the commands and the sandbox that the student's program ran with.
  std::string plan_digest;
  /// The options for running programs in which this student differs from the class, such as a
  /// longer time limit after an appeal. Nothing until a grading has recorded them.
  std::optional<RunOptions> own_options;
  /// Limits that were the student's own until the class's rose as high. Each becomes their own
  /// again if the class's falls below it.
  RunOptions overtaken_options;
  /// The limits for the student's program. Nothing if they handed in answer files and no program.
  std::optional<RunLimits> limits;
  /// The student's score, or "held", as the latest complete grading reported it.
  std::string reported_mark;

  std::string program;          ///< The file that --programs chose, within `folder`.
  std::string foreign_path;     ///< A path in the student's source that only their own machine has.
  std::string other_candidate;  ///< Another file that could have been the program.
  std::string build_errors;     ///< The compiler's messages, if the program did not build.

  std::vector<Hold> holds;
  std::optional<Override> override;
  std::optional<OverrideBasis> override_basis;

  /// Whether `other` is the student's name on the site, perhaps in another order or letter case, or
  /// without spaces.
  bool goes_by(std::string_view other) const {
    return is_same_name(name_on_site, other) || is_run_together(name_on_site, other) ||
           is_run_together(other, name_on_site);
  }
  /// Whether the student is among the submissions given to this grading, or is named by --rerun.
  bool is_in_this_grading() const { return !is_absent || is_rerun; }
  /// Whether the student's mark must wait for the teacher. A score in overrides.csv ends every
  /// hold.
  bool is_held() const { return !holds.empty() && !override; }
  /// The reasons why the student's mark must wait for the teacher, in one line.
  std::string why_held() const {
    std::string causes;
    for (const Hold& hold : holds) causes += (causes.empty() ? "" : "; ") + hold.cause;
    return causes;
  }
};

}  // namespace sightline::grader
