#pragma once

// Students' programs are started by supervisors: processes of our own, one for each job.
//
// A supervisor runs one command at a time and adopts its orphans, so every process under it belongs
// to that run, however it was started. That is how a run is measured as a whole, and ended as a
// whole. A supervisor also outlives a grader that is killed, for just long enough to end its run.
//
// On Windows a Job Object does all of that, so nothing is forked and no cores are shared out.

#include <atomic>
#include <memory>

#include "shell/grader/run/process.hpp"

namespace sightline::grader {

class Supervisors {
 public:
  /// Forks one supervisor for each job, so make them while the process has only one thread. Each is
  /// bound to its own share of the cores, so that one run's busy processes do not crowd out
  /// another's. Throws `Refusal`.
  explicit Supervisors(int jobs);
  ~Supervisors();

  /// Runs a command on an idle supervisor. Up to `jobs` threads may call it at once. The command's
  /// standard input is empty, and nothing that it started outlives the call. Throws
  /// `std::runtime_error` if it cannot be started.
  ProcessResult run(const ProcessRequest& request, const std::atomic<bool>* interrupt);

 private:
  struct Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace sightline::grader
