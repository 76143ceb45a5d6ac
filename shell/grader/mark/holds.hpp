#pragma once

// Decides whose marks a person must look at first: all who lost points in a way that may not be
// their fault, or by a slip that a teacher may forgive.

#include "shell/grader/mark/classroom.hpp"

namespace sightline::grader {

/// Adds to each student's `holds` the reasons why their mark must wait for the teacher. Call it
/// after `settle_fails`, since a FAIL that is still undecided is one such reason.
void hold_doubtful_marks(Classroom& classroom);

}  // namespace sightline::grader
