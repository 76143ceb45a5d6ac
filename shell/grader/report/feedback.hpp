#pragma once

// Writes the folder of feedback pages, and the zip of them that a course site takes back in bulk.

#include <filesystem>
#include <string>
#include <vector>

#include "shell/grader/mark/classroom.hpp"

namespace sightline::grader {

/// Whether a grading has written feedback to `folder`, judging by its index.html.
bool holds_feedback(const std::filesystem::path& folder);

/// Reserves the paths of the pages that --feedback will write in `folder` (see claims.hpp). Throws
/// `Refusal` if one would replace a file that no grading wrote.
void reserve_feedback(const std::filesystem::path& folder, const std::vector<Student>& students);

/// Writes a page for each student into `folder`, and removes the pages that earlier gradings wrote
/// for anyone else. The file `zip`, if one is named, is removed before any page changes, so that it
/// is never out of date.
void write_student_pages(const Classroom& classroom, const std::filesystem::path& folder,
                         const std::filesystem::path& zip = {});

/// Zips the pages in `folder` under the names by which the site takes them back, unless `zip`
/// exists. It leaves out students whose mark waits for the teacher, or whose work came from no
/// course site, and writes nothing if that is everyone.
void write_feedback_zip(const Classroom& classroom, const std::filesystem::path& folder,
                        const std::filesystem::path& zip);

}  // namespace sightline::grader
