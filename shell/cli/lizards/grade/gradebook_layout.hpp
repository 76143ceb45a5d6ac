#pragma once

// Where the students and their marks are in a course site's table.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/lizards/grading/csv_reader.hpp"
#include "shell/cli/lizards/grade/course_sites.hpp"

namespace sightline::cli {

struct GradebookLayout {
  Site site = Site::None;
  std::size_t header = 0;
  std::vector<std::size_t> students;  ///< Rows.
  std::vector<std::size_t> ids;       ///< Columns, the site's own id first.
  std::size_t name = 0;
  std::size_t marks = 0;
  std::string most;  ///< The assignment's points, as they are written there.
};

/// Throws `Refusal`, naming `path`, unless exactly one column can take the marks.
GradebookLayout find_layout(const std::vector<lizards::CsvRow>& rows, const std::string& assignment,
                            const std::string& path);

/// "501" for "Participant 501", in whatever language.
std::string_view last_digits(std::string_view cell);

}  // namespace sightline::cli
