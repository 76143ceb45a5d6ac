#pragma once

// The students' sources, laid out for the similarity checkers JPlag and Dolos. Each compares one
// language at a time. JPlag takes a folder that holds a folder for each student, and Dolos an
// info.csv that lists the files.

#include <filesystem>
#include <vector>

#include "shell/grader/intake/student.hpp"

namespace sightline::grader {

/// Writes `folder`/ENDING/STUDENT/ and `folder`/ENDING/info.csv, unless they are up to date.
void write_sources(const std::vector<Student>& students, const std::filesystem::path& folder);

}  // namespace sightline::grader
