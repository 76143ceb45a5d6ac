// Stands in for posix/supervisors.cpp on Windows, where students' programs cannot be run.

#include "shell/grader/run/supervisors.hpp"
#include "shell/io/exit_status.hpp"

namespace sightline::grader {

void require_processes() {
  throw Refusal("running students' programs needs Linux or macOS; on Windows, use WSL");
}

struct Supervisors::Pool {};

Supervisors::Supervisors(int /*jobs*/) {
  require_processes();
}

Supervisors::~Supervisors() = default;

ProcessResult Supervisors::run(const ProcessRequest& /*request*/,
                               const std::atomic<bool>* /*interrupt*/) {
  require_processes();
  return {};
}

}  // namespace sightline::grader
