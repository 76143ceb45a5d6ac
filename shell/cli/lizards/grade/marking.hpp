#pragma once

// The steps of grading. Whatever goes wrong with one answer costs only that answer.

#include "shell/cli/lizards/grade/classroom.hpp"
#include "shell/cli/lizards/grade/running.hpp"

namespace sightline::cli {

/// Marks the answers that lie in the students' folders.
void mark_files(Classroom& classroom, const Settings& settings, const RunControl& control);

/// Marks the answers that the students' programs write. Throws `Refusal`, before any is run, for a
/// command that the shell cannot read or a compiler that is missing.
void mark_runs(Classroom& classroom, const RunPlan& plan, const Settings& settings,
               const RunControl& control);

/// Judges every FAIL, solving a case only if nothing that was handed in settles it.
void settle_fails(Classroom& classroom, const Settings& settings, const RunControl& control);

}  // namespace sightline::cli
