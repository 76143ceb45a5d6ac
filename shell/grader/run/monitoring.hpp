#pragma once

// What watching a run comes to on any system: the words for each way that it can end, and the part
// of its output that is kept.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "shell/grader/run/process.hpp"

namespace sightline::grader {

/// Even an empty file counts as this many bytes of disk, so that the number of files is limited
/// too.
inline constexpr std::uint64_t kLeastFileBytes = 4096;

/// The result of a run that has neither output nor a time yet.
ProcessResult ended_by(ProcessResult::Ending ending, std::string reason);

// The result of a run that went over one of `limits`.
ProcessResult over_processor_time(const RunLimits& limits);
ProcessResult over_sleep(const RunLimits& limits);
ProcessResult over_memory(const RunLimits& limits);
ProcessResult over_disk(const RunLimits& limits);
ProcessResult over_processes(const RunLimits& limits);

/// The start and the end of what a command writes to one stream.
class KeptText {
 public:
  /// How many bytes are kept from each end of standard error.
  static constexpr std::size_t kOfErrors = 16 << 10;
  /// How many bytes are kept from each end of standard output, where an answer may be printed.
  static constexpr std::size_t kOfOutput = 64 << 10;

  explicit KeptText(std::size_t bytes_from_each_end) : kept_(bytes_from_each_end) {}

  void append(std::string_view block);
  std::string text() const { return start_ + end_; }

 private:
  std::size_t kept_;
  std::string start_;
  std::string end_;
};

}  // namespace sightline::grader
