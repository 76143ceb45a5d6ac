#pragma once

// A grading's results as JSON, for --json and for Gradescope.

#include <string>

#include "shell/grader/mark/classroom.hpp"
#include "shell/grader/report/upload.hpp"
#include "shell/io/json.hpp"

namespace sightline::grader {

/// What `grade --json` prints. `upload` may be null.
Json class_as_json(const Classroom& classroom, bool complete, const Upload* upload);

/// Gradescope's results.json, for a class of one. The rubric's tier of edge cases is always
/// visible, so that a student learns at once whether the program runs.
std::string gradescope_results(const Classroom& classroom, const std::string& visibility);

}  // namespace sightline::grader
