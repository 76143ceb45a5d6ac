#pragma once

// The names that Canvas and Moodle give to what students hand in.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shell/io/folders.hpp"

namespace sightline::grader {

/// The course site that a submission or a gradebook came from. `None` is a folder made by hand.
enum class Site : std::uint8_t { None, Canvas, Moodle };

std::string_view name_of(Site site);
using sightline::name_of;  // The overload for paths, which the line above would hide.

/// The parts of a file's or folder's name in a course site's download.
struct SiteName {
  Site site = Site::None;
  std::string student;  ///< The student's name, or in a group assignment the group's.
  std::string id;    ///< The student's or group's id on the site. Empty for Moodle's default group.
  std::string file;  ///< The name that the student gave the file. Empty for a Moodle folder.
  bool late = false;  ///< Whether Canvas marked the work as late, by LATE in the file's name.
  /// The name under which the site takes a feedback file back in a zip. Empty if it takes none.
  std::string feedback_name{};
};

/// Splits a name such as lovelaceada_1001_88123_homework.py. Nothing if it is not a name that
/// Canvas or Moodle would give.
std::optional<SiteName> read_site_name(const std::string& name);

/// Canvas renames a file that is handed in again: this gives "homework.py" for "homework-2.py",
/// and for the "homework-<uuid>.py" that follows "homework-7.py".
std::string without_resubmission_number(const std::string& file);

}  // namespace sightline::grader
