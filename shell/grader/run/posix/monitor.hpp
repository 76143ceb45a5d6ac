#pragma once

// What a supervisor does: it starts one command, enforces its limits, and kills whatever it leaves
// running.

#include "shell/grader/run/posix/descriptor.hpp"
#include "shell/grader/run/process.hpp"

namespace sightline::grader {

/// Runs commands one at a time. It takes over SIGCHLD and waits for any child, so a process may
/// have only one `Monitor`, and no other threads or children.
class Monitor {
 public:
  /// `grader` is the socket to the grader. A run is interrupted as soon as that socket has anything
  /// to read, or is closed.
  explicit Monitor(int grader);

  /// Returns once every process that the command started has ended.
  ProcessResult run(const ProcessRequest& request) const;

 private:
  int grader_;
  /// The nice value for commands: this process's own, before it raised its priority.
  int usual_priority_;
  Descriptor child_ended_;  ///< A pipe that gets a byte whenever a child ends.
};

}  // namespace sightline::grader
