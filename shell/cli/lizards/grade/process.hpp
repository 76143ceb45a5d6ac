#pragma once

// Runs a student's program within limits. They guard against accidents; this is no sandbox.

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace sightline::cli {

struct ProcessLimits {
  double seconds = 300;
  std::uint64_t resident_megabytes = 4096;  ///< Of all its processes together.
  std::optional<std::uint64_t> file_bytes;  ///< Of any one file that it writes.
};

struct ProcessRequest {
  std::string script;  ///< For /bin/sh.
  std::filesystem::path student_folder;
  std::filesystem::path working_folder;
  ProcessLimits limits;
  const std::atomic<bool>* interrupt = nullptr;
};

struct ProcessResult {
  enum class Ending : std::uint8_t { Succeeded, Failed, TimedOut, Interrupted };

  Ending ending = Ending::Succeeded;
  std::string reason;  ///< To follow "the program": "ended with exit status 1: ...".
  double seconds = 0;
};

/// Nothing that the script started outlives the call, short of making a session of its own. Its
/// input is empty and its output is dropped. Throws `std::system_error` if it cannot be started.
ProcessResult run_process(const ProcessRequest& request);

}  // namespace sightline::cli
