#pragma once

// The last step of a grading, which puts the reports into their files.

#include "shell/grader/grading.hpp"

namespace sightline::grader {

/// Writes every report that the request asks for. If one cannot be written, it says so on standard
/// error, clears `graded.all_written`, and goes on to the others. `results` may be null.
void write_reports(Graded& graded, const GradingRequest& request, const Results* results);

}  // namespace sightline::grader
