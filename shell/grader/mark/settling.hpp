#pragma once

// Judges the answers that say FAIL. Such an answer is right only if the case is proved to have no
// placement: an answer key's word is not enough.

#include <optional>

#include "core/base/run.hpp"
#include "core/lizards/search/search.hpp"
#include "shell/grader/mark/classroom.hpp"
#include "shell/grader/mark/results.hpp"

namespace sightline::grader {

/// How a case is solved if no student's answer or known answer shows whether it has a placement.
struct SolverPlan {
  /// The value of --algorithm. If none is given, the solver may use any.
  std::optional<lizards::Algorithm> algorithm;
  lizards::SearchOptions options;
};

/// Finds out whether each case on which someone says FAIL has a placement, and judges those FAILs.
/// Searches are stored in `results`, unless that is null, so that none is made twice.
void settle_fails(Classroom& classroom, const SolverPlan& plan, const Results* results,
                  const RunControl& control);

}  // namespace sightline::grader
