#pragma once

// The steps of grading. Whatever goes wrong with one answer costs only that answer.

#include <optional>
#include <string>

#include "shell/cli/lizards/grade/classroom.hpp"
#include "shell/cli/lizards/grade/process.hpp"

namespace sightline::cli {

/// How the students' programs are built and run.
struct RunPlan {
  std::string command;
  std::string build_command;
  ProcessLimits limits;
  std::optional<double> build_seconds;
  std::optional<int> jobs;
};

/// Marks the answers that lie in the students' folders.
void mark_files(Classroom& classroom, const Settings& settings, const RunControl& control);

/// Marks the answers that the students' programs write. Throws `Refusal` for a command that the
/// shell cannot read.
void mark_runs(Classroom& classroom, const RunPlan& plan, const Settings& settings,
               const RunControl& control);

/// Judges every FAIL, solving a case only if nothing that was handed in settles it.
void settle_fails(Classroom& classroom, const Settings& settings, const RunControl& control);

}  // namespace sightline::cli
