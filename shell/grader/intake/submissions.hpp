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
  /// Whether --programs was given. A source file that lies among the students' folders is then a
  /// submission too, and every archive is unpacked.
  bool programs = false;
  /// Whether to copy the work even if it could be used where it lies, as a sandbox needs.
  bool copies = false;
  /// Whether there is a --build command, which may unpack the student's archive itself.
  bool built = false;
  /// Whether a file is in a known language.
  std::function<bool(const std::filesystem::path&)> is_source;
  /// Whether a folder is one that a grading wrote, and so is no student's.
  std::function<bool(const std::filesystem::path&)> is_ours;
};

/// One file or folder that a student handed in.
struct Piece {
  std::filesystem::path path;  ///< Where the file or folder is on the disk.
  std::string name;  ///< Its name in the student's folder. Empty if it is that folder itself.
};

/// A student, and all that they handed in.
struct Submission {
  Student student;
  std::vector<Piece> pieces;
  /// Whether the work is a single folder on the teacher's disk, which came out of no archive.
  bool is_own_folder = false;
};

/// The whole class's work, from the folder or archive of submissions that the teacher named.
struct Download {
  std::vector<Submission> submissions;  ///< Sorted by the student's name.
  /// The temporary folder that holds the students' files, if they came in one archive.
  std::unique_ptr<ScratchFolder> unpacked;
};

/// Finds the students in the folder or archive `path`. It changes nothing there, and claims what it
/// finds as input (see claims.hpp). Throws `Refusal`.
Download find_submissions(const std::string& path, const IntakeOptions& intake,
                          const ReadOptions& reading);

/// Warns that the file `path` is not used, and gives `why`. With --strict, throws `Refusal`.
void warn_of_skipping(const std::filesystem::path& path, const std::string& why,
                      const ReadOptions& reading);

}  // namespace sightline::grader
