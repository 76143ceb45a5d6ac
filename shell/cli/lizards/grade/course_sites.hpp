#pragma once

// The names that Canvas and Moodle give to what students hand in.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sightline::cli {

enum class Site : std::uint8_t { None, Canvas, Moodle };

std::string_view name_of(Site site);

/// What a name in a course site's download says.
struct SiteName {
  Site site = Site::None;
  std::string student;
  std::string id;
  std::string file;  ///< As the student named it. Empty for a Moodle folder.
  bool late = false;
};

std::optional<SiteName> read_site_name(const std::string& name);

/// Canvas renames a file that is handed in again: this gives "homework.py" for "homework-2.py".
std::string without_resubmission_number(const std::string& file);

}  // namespace sightline::cli
