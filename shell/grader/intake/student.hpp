#pragma once

// All that a grading knows of one student, apart from their answers.

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shell/grader/intake/course_sites.hpp"
#include "shell/grader/intake/names.hpp"
#include "shell/grader/run/plan.hpp"
#include "shell/grader/run/process.hpp"
#include "shell/io/scratch_folder.hpp"

namespace sightline::grader {

/// Why a person must look at a submission before its mark counts.
struct Hold {
  std::string cause;            ///< A sentence without its full stop.
  std::string evidence;         ///< What the compiler or the program said, if that shows it.
  bool from_gradebook = false;  ///< The gradebook raised it, so it stands until one is given again.
};

/// A score that the teacher gave in place of ours.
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
  std::string name;        ///< The name in the reports. No two students of a class have the same.
  std::string given_name;  ///< The name on the site, which two students may share.
  Site site = Site::None;
  std::string id;  ///< Their number on the site. Empty if `site` is `None`.
  bool late = false;
  std::string feedback_name;  ///< The name under which the site takes their feedback back.
  std::string file_name;      ///< Names their page of feedback, and their folders in the results.

  std::filesystem::path folder;         ///< The absolute path of their work.
  std::shared_ptr<ScratchFolder> copy;  ///< Owns `folder`, if that is a temporary copy.
  bool in_place = false;   ///< `folder` is the original in SUBMISSIONS, and a build may change it.
  std::string unreadable;  ///< Why an archive of theirs could not be unpacked, if one could not.
  /// A sentence for each file of theirs that was refused or replaced.
  std::vector<std::string> notes;

  /// The digest of their files as they were handed in. The digests are set only with --out.
  std::string work_digest;
  /// The digest of their files when they were last seen. It differs from `work_digest` once a
  /// program has changed a folder that is used in place.
  std::string seen_digest;
  /// The digest of the results' copy of their work, taken when the copy was made.
  std::string copy_digest;
  bool copy_is_damaged = false;  ///< The copy no longer has that digest, so it must not be graded.
  /// They are known from an earlier grading, and are not in SUBMISSIONS now.
  bool is_absent = false;
  bool is_rerun = false;  ///< --rerun names them.
  /// They handed in nothing, and are in the class only because an override names their row of the
  /// gradebook.
  bool has_no_work = false;

  /// How their program is to be run in this grading. Null if they have no work, or are absent and
  /// their table of languages cannot be read.
  std::shared_ptr<const RunPlan> plan;
  bool takes_this_plan = false;  ///< Stored runs that were made under another plan are made again.
  /// The digest of the commands and the sandbox that their program ran with.
  std::string plan_digest;
  /// The options in which they differ from the class. Nothing until a grading has recorded them.
  std::optional<RunOptions> own_options;
  /// The limits that their program runs under. Nothing if they handed in answers.
  std::optional<RunLimits> limits;
  std::string reported_mark;  ///< Their score, or "held", when a grading last ran to its end.

  std::string program;          ///< The file that --programs chose, within `folder`.
  std::string foreign_path;     ///< A path in their source that only their own machine has.
  std::string other_candidate;  ///< Another file that could have been the program.
  std::string build_errors;     ///< The compiler's messages, if the program did not build.

  std::vector<Hold> holds;
  std::optional<Override> override;
  std::optional<OverrideBasis> override_basis;

  /// Whether `other` is their name on the site, perhaps in another order or letter case, or without
  /// spaces.
  bool goes_by(std::string_view other) const {
    return is_same_name(given_name, other) || is_run_together(given_name, other) ||
           is_run_together(other, given_name);
  }
  /// Whether the command line names them, in SUBMISSIONS or by --rerun.
  bool is_in_this_grading() const { return !is_absent || is_rerun; }
  /// Whether their mark must wait for the teacher. An override ends every hold.
  bool is_held() const { return !holds.empty() && !override; }
  /// The causes of their holds, in one line.
  std::string why_held() const {
    std::string causes;
    for (const Hold& hold : holds) causes += (causes.empty() ? "" : "; ") + hold.cause;
    return causes;
  }
};

}  // namespace sightline::grader
