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
  std::optional<int> jobs;  ///< How many programs run at once. If not given, one for each core.
  std::vector<std::filesystem::path> hidden;  ///< What no program in the sandbox may see.
};

/// Throws `Refusal` on Windows, where a program is run only for its own author, by `lizards test`.
void require_system_for_grading_programs();

/// Tries out the commands and the sandbox of each student whose options have changed, or whom
/// --rerun names. Throws `Refusal` if the shell cannot parse a command, or the sandbox cannot
/// start. No student's program is run.
void check_plans(const std::vector<Student>& students, const RunEnvironment& environment,
                 const RunControl& control);

/// Gets and judges every student's answers: from their program if `Student::limits` is set, and
/// otherwise from the files in their folder. A run that is stored in `results` is not made again,
/// unless something that went into it has changed. `results` may be null. Throws `Refusal` if the
/// shell cannot parse a command, or the sandbox cannot start.
void mark_answers(Classroom& classroom, const RunEnvironment& environment, const Results* results,
                  const ReadOptions& reading, const RunControl& control);

}  // namespace sightline::grader
