#pragma once

// Starts a command's first process.

#include "shell/grader/run/process.hpp"
#include "shell/grader/run/windows/job.hpp"

namespace sightline::grader {

struct Launched {
  Handle process;
  Handle output;  ///< The reading end of a pipe from the command's standard output.
  Handle errors;  ///< The same, from its standard error.
};

/// Starts the command in `job`, with an empty standard input and all of this program's environment
/// variables. Throws `std::system_error`.
Launched launch(const ProcessRequest& request, Job& job);

}  // namespace sightline::grader
