#pragma once

// Gets each student's answer to each case, from a stored run, a new run or a file, and judges all
// but the FAILs. Whatever goes wrong with one answer costs only that answer.

#include <filesystem>
#include <optional>
#include <vector>

#include "core/base/run.hpp"
#include "shell/grader/mark/classroom.hpp"
#include "shell/grader/mark/results.hpp"

namespace sightline::grader {

/// What is the same for the runs of all the students.
struct RunEnvironment {
  std::optional<int> jobs;                    ///< Programs that run at once. Left out, one a core.
  std::vector<std::filesystem::path> hidden;  ///< What no program in the sandbox may see.
};

/// Throws `Refusal` if a plan that is new to a student, or that --rerun will use, has a command
/// that the shell cannot read, or a sandbox that cannot start. No student's program is run.
void check_plans(const std::vector<Student>& students, const RunEnvironment& environment,
                 const RunControl& control);

/// The answers of a student who has `limits` come from their program, and the others' from their
/// folders. A run that `results` has kept is not made again, unless something that went into it has
/// changed. `results` may be null. Throws `Refusal` as `check_plans` does.
void mark_answers(Classroom& classroom, const RunEnvironment& environment, const Results* results,
                  const ReadOptions& reading, const RunControl& control);

}  // namespace sightline::grader
