#pragma once

#include <string>

#include "shell/cli/lizards/grade/classroom.hpp"
#include "shell/cli/lizards/grade/gradebook.hpp"

namespace sightline::cli {

/// For a terminal: a row for each student, with a count of each verdict and the first trouble.
std::string summary_table(const Classroom& classroom);

/// A row for each student, and a column for each case.
std::string marks_csv(const Classroom& classroom, char separator);

/// A row for each answer, with its reason.
std::string details_csv(const Classroom& classroom, char separator);

void print_as_json(const Classroom& classroom, bool complete, const Matching* gradebook);

/// What `gradescope` says of the zip that it made.
void print_autograder_json(const Classroom& classroom, double longest_seconds);

/// Gradescope's results.json, for a class of one. The edge tier is always visible, so that a
/// student learns at once whether the program runs.
std::string gradescope_results(const Classroom& classroom, const std::string& visibility);

}  // namespace sightline::cli
