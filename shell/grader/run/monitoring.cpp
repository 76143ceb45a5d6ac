#include "shell/grader/run/monitoring.hpp"

#include <fmt/format.h>

#include <utility>

namespace sightline::grader {

ProcessResult ended_by(ProcessResult::Ending ending, std::string reason) {
  ProcessResult result;
  result.ending = ending;
  result.reason = std::move(reason);
  return result;
}

ProcessResult over_processor_time(const RunLimits& limits) {
  return ended_by(ProcessResult::Ending::TimedOut,
                  fmt::format("was still running after {:g} s of processor time", limits.seconds));
}

ProcessResult over_sleep(const RunLimits& limits) {
  return ended_by(ProcessResult::Ending::TimedOut,
                  fmt::format("was still running after {:g} s, and had waited for {:g} s",
                              limits.seconds, limits.sleep_seconds()));
}

ProcessResult over_memory(const RunLimits& limits) {
  return ended_by(ProcessResult::Ending::OverMemory,
                  fmt::format("used over {} MB of memory", limits.memory_megabytes));
}

ProcessResult over_disk(const RunLimits& limits) {
  return ended_by(ProcessResult::Ending::OverDisk,
                  fmt::format("wrote over {} MB to the disk", limits.disk_megabytes));
}

ProcessResult over_processes(const RunLimits& limits) {
  return ended_by(ProcessResult::Ending::TooManyProcesses,
                  fmt::format("had over {} processes and threads", limits.processes));
}

void KeptText::append(std::string_view block) {
  (start_.size() < kept_ ? start_ : end_).append(block);
  if (end_.size() > kept_) end_.erase(0, end_.size() - kept_);
}

}  // namespace sightline::grader
