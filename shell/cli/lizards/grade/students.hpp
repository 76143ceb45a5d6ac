#pragma once

// The class as it arrives: a course site's zip, or any folder, with archives inside it.

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "shell/cli/common/input.hpp"
#include "shell/cli/lizards/grade/course_sites.hpp"
#include "shell/cli/lizards/grade/scratch_folder.hpp"

namespace sightline::cli {

struct Student {
  std::string name;  ///< No two are the same.
  Site site = Site::None;
  std::string id;  ///< On that site.
  bool late = false;
  std::filesystem::path folder;         ///< Absolute.
  std::shared_ptr<ScratchFolder> copy;  ///< Keeps `folder` while it is needed, if we made it.
  std::string unreadable;               ///< Why an archive of theirs could not be unpacked.
  std::vector<std::string> notes;       ///< What else of their work was left out.
  std::string program;                  ///< The file that --programs chose.
  std::string build_errors;
};

/// What the students' folders are wanted for.
struct Intake {
  bool programs = false;  ///< A loose source file is a student, and every archive is unpacked.
  bool copies = false;    ///< Even a folder that could be used where it lies is copied.
  bool built = false;     ///< The teacher's own command builds each, and may unpack it.
};

/// In natural order. Nothing in `submissions` is changed. Throws `Refusal`.
std::vector<Student> load_students(const std::string& submissions, Intake intake,
                                   const ReadOptions& reading);

/// One student's folder, for --programs.
Student load_student(const std::string& folder, const ReadOptions& reading);

/// Says that a file is passed over, as a warning.
void warn_of_skipping(const std::filesystem::path& path, const std::string& why,
                      const ReadOptions& reading);

}  // namespace sightline::cli
