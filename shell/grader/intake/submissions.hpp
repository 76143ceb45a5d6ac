#pragma once

// The class as it arrives: a course site's zip, or any folder. This finds who handed in which
// files.

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "shell/grader/intake/student.hpp"
#include "shell/io/input.hpp"

namespace sightline::grader {

/// How the students' files are taken in, which depends on how they will be run.
struct IntakeOptions {
  /// --programs: a loose source file is a student, and every archive is unpacked.
  bool programs = false;
  /// The work is copied even if it could be used where it lies, as a sandbox needs.
  bool copies = false;
  /// There is a --build command, which may unpack the student's archive itself.
  bool built = false;
  /// Whether a file is in a known language.
  std::function<bool(const std::filesystem::path&)> is_source;
  /// Whether a folder is one that a grading wrote, and so is no student's.
  std::function<bool(const std::filesystem::path&)> is_ours;
};

/// One file or folder that a student handed in.
struct Piece {
  std::filesystem::path path;  ///< Where it is now.
  std::string name;  ///< Its name in the student's folder. Empty if it is that folder itself.
};

/// A student, and all that they handed in.
struct Submission {
  Student student;
  std::vector<Piece> pieces;
  /// It is a single folder on the teacher's disk, and came out of no archive.
  bool is_own_folder = false;
};

/// The contents of SUBMISSIONS.
struct Download {
  std::vector<Submission> submissions;      ///< Sorted by the student's name.
  std::unique_ptr<ScratchFolder> unpacked;  ///< Owns the pieces, if SUBMISSIONS was an archive.
};

/// Finds the students in the folder or archive `path`. It changes nothing there, and claims what it
/// finds as input (see claims.hpp). Throws `Refusal`.
Download find_submissions(const std::string& path, const IntakeOptions& intake,
                          const ReadOptions& reading);

/// Warns that the file `path` is not used, and gives `why`. With --strict, throws `Refusal`.
void warn_of_skipping(const std::filesystem::path& path, const std::string& why,
                      const ReadOptions& reading);

}  // namespace sightline::grader
