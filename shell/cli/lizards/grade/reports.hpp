#pragma once

#include <string>

#include "shell/cli/lizards/grade/classroom.hpp"

namespace sightline::cli {

/// For a terminal: a row for each student, with a count of each verdict and the first trouble.
std::string summary_table(const Classroom& classroom);

/// A row for each student, and a column for each case.
std::string marks_csv(const Classroom& classroom);

/// A row for each answer, with its reason.
std::string details_csv(const Classroom& classroom);

void print_as_json(const Classroom& classroom, bool complete);

}  // namespace sightline::cli
