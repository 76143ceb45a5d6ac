#pragma once

// Judges answers, and records the verdicts in the `Classroom`. Different students, or different
// cases, may be judged from different threads. A FAIL stays undecided until `settle_fails`.

#include "shell/grader/mark/classroom.hpp"
#include "shell/grader/run/running.hpp"

namespace sightline::grader {

/// Judges the output or the failure of `run`, as the student's answer to the case `index`.
void mark_run(Classroom& classroom, std::size_t index, std::size_t student, Run run,
              const ReadOptions& reading);

/// Judges every case for a student who handed in answer files, and no program.
void mark_folder(Classroom& classroom, std::size_t student, const ReadOptions& reading);

/// An undecided run, for a case on which the grader itself failed with `error`. The student's mark
/// then waits for the teacher.
Run not_graded(const std::exception& error);

}  // namespace sightline::grader
