#pragma once

// The folder of `grade --out`, as far as a later grading reads it: who is in the class, what each
// handed in, and what their programs wrote. Every mark is worked out afresh from these.
// docs/reference/results.md describes the format.

#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/lizards/search/outcome.hpp"
#include "shell/grader/intake/student.hpp"
#include "shell/grader/run/running.hpp"

namespace sightline::grader {

/// A stored run, with the digests of all that went into it. It is made again if one of them
/// changes.
struct KeptRun {
  Run run;
  std::string work;   ///< The digest of the student's files.
  std::string input;  ///< The digest of the case.
  std::string plan;   ///< The digest of the commands, the limits and the sandbox.
  /// The digest of the installed software, and of whether the disk had room. It is set only for a
  /// failure that may not be the student's fault, since installing something could mend that.
  std::string machine;
};

/// The stored outcome of the solver's search for a placement on one case.
struct KeptSearch {
  lizards::Status status = lizards::Status::Unknown;
  std::string reason;
  std::string placement;  ///< The placement that was found, if any, in the format of output.txt.
  /// The solver's options and time limit, as text. An unknown answer is searched for again if they
  /// change.
  std::string settings;
};

/// What options.json holds: the options of the class, which hold until others are given.
struct ClassOptions {
  RunOptions running;
  /// The options that are not about running programs, such as --rubric and --strict. Only the code
  /// in shell/cli reads them.
  OptionTexts others;
  /// The rubric that the last grading found in its suite's folder. Empty if it found none there.
  std::filesystem::path suite_rubric;
};

/// Reads and writes a folder of results. Every function throws `Refusal` for a file that cannot be
/// written, or is damaged.
class Results {
 public:
  /// Reserves the files that it will write, so that no input is among them (see claims.hpp), and
  /// writes nothing yet. Refuses a folder that holds other files, or that another grading is using.
  explicit Results(const std::string& folder);

  /// Whether a grading has kept its results in `folder`.
  static bool are_in(const std::filesystem::path& folder);

  /// The options that are stored in `folder`. None are set if it holds no results.
  static ClassOptions options_in(const std::filesystem::path& folder);

  /// Makes and locks the folder if it is new. Call it before any `keep`.
  void open();
  /// Stores the class's options in options.json.
  void keep(const ClassOptions& options) const;

  /// The path of an entry of the folder, such as "marks.csv".
  std::string path_of(const std::string& name) const { return (folder_ / name).string(); }
  /// The absolute path of the stored copy of the student's work.
  std::filesystem::path work_of(const Student& student) const;

  /// The students of earlier gradings. Each has `is_absent` set, and the stored copy of their work
  /// as their `folder`.
  std::vector<Student> students() const;
  /// Stores the student's record. If it has changed, feedback.zip is removed, as it may be out of
  /// date.
  void keep(const Student& student) const;
  /// Takes a student out of the class, with their runs.
  void remove(const Student& student) const;

  /// The student's latest run on each case, keyed by the case's name. A run whose files are missing
  /// or changed is left out.
  std::map<std::string, KeptRun> runs_of(const Student& student) const;
  /// Stores a run. Two threads must not call it for the same student at once.
  void keep(const Student& student, const std::string& case_name, const KeptRun& kept) const;

  /// The stored outcomes of the solver's searches, keyed by the digest of the case.
  std::map<std::string, KeptSearch> searches() const;
  void keep(const std::map<std::string, KeptSearch>& searches) const;

 private:
  void lock();

  std::filesystem::path folder_;
  std::shared_ptr<std::FILE> lock_;  ///< An open file, whose lock keeps other gradings out.
};

}  // namespace sightline::grader
