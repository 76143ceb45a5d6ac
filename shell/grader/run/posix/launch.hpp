#pragma once

// Starts a command's first process, by way of Boost.Process.

#include <sys/types.h>

#include "shell/grader/run/posix/descriptor.hpp"
#include "shell/grader/run/process.hpp"

namespace sightline::grader {

struct Launched {
  pid_t leader = -1;  ///< The new process, which leads a new session. The caller must wait for it.
  Descriptor output;  ///< The reading end of a pipe from the command's standard output.
  Descriptor errors;  ///< The reading end of a pipe from the command's standard error.
};

/// Starts the command with the nice value `priority`. The kernel is told to limit each process's
/// processor time and the size of each file, and the caller must enforce the other limits. Throws
/// `std::exception`.
Launched launch(const ProcessRequest& request, int priority);

}  // namespace sightline::grader
