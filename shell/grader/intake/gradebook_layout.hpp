#pragma once

// Where the students and their marks are in a course site's table.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/csv.hpp"
#include "shell/grader/intake/course_sites.hpp"

namespace sightline::grader {

/// Where things are in a gradebook's table. Rows and columns are counted from 0.
struct GradebookLayout {
  Site site = Site::None;
  std::size_t header = 0;             ///< The row of the headings.
  std::vector<std::size_t> students;  ///< The rows that are students.
  std::vector<std::size_t> ids;       ///< The columns that hold ids, with the site's own id first.
  /// The columns of a student's name: one, two if last and first names are apart, or none if
  /// marking is anonymous.
  std::vector<std::size_t> names;
  std::vector<std::size_t> uploaded;  ///< The columns that go back to the site.
  /// Moodle's column that says whether work is late or a draft.
  std::optional<std::size_t> status;
  std::optional<std::size_t> group;  ///< Moodle's column that names the student's team.
  std::size_t marks = 0;             ///< The column that gets the marks.
  std::string most;  ///< The assignment's maximum, as the file writes it: "20,00". May be empty.
};

/// Recognises a Canvas gradebook or a Moodle worksheet. Throws `Refusal`, naming `path`, unless
/// exactly one column can take the marks. `assignment` may name that column.
GradebookLayout find_layout(const std::vector<CsvRow>& rows, const std::string& assignment,
                            const std::string& path);

/// The digits at the end of `cell`: "501" for "Participant 501", in whatever language.
std::string_view last_digits(std::string_view cell);

}  // namespace sightline::grader
