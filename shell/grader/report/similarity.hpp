#pragma once

// The students' sources, laid out for the similarity checkers JPlag and Dolos. Each compares one
// language at a time. JPlag takes a folder that holds a folder for each student, and Dolos an
// info.csv that lists the files.

#include <filesystem>
#include <vector>

#include "shell/grader/intake/student.hpp"

namespace sightline::grader {

/// Copies each student's sources to `folder`/LANGUAGE/STUDENT/, where LANGUAGE is a file ending
/// such as py, and lists them in `folder`/LANGUAGE/info.csv. Does nothing if they are up to date.
void write_sources(const std::vector<Student>& students, const std::filesystem::path& folder);

}  // namespace sightline::grader
