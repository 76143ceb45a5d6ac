#pragma once

// The marks as tables: for the terminal, and as CSV.

#include <string>
#include <vector>

#include "shell/grader/mark/classroom.hpp"

namespace sightline::grader {

/// Those of the words "late", "held" and "overridden" that apply to the student.
std::vector<std::string> flags_of(const Student& student);

/// The class's marks for a terminal: a row for each student, with a count of each verdict and the
/// first case that went wrong. Under it, why each held mark waits for the teacher.
std::string summary_table(const Classroom& classroom);

/// CSV with a row for each student, and a column for each case. `in_full` is for the marks.csv of
/// --out, which always has the scores, each algorithm's points, and `held`, `late` and `note`.
std::string marks_csv(const Classroom& classroom, char separator, bool in_full);

/// CSV with a row for each student's answer to each case, which has its verdict and the reason.
std::string details_csv(const Classroom& classroom, char separator);

}  // namespace sightline::grader
