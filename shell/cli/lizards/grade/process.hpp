#pragma once

// Runs a student's program within limits. They guard against accidents; isolation is in
// sandbox.hpp.

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <shared_mutex>
#include <string>
#include <vector>

namespace sightline::cli {

struct ProcessLimits {
  double seconds = 300;
  std::uint64_t resident_megabytes = 4096;  ///< Of all its processes together.
  std::optional<std::uint64_t> file_bytes;  ///< Of any one file that it writes.
};

struct ProcessRequest {
  std::vector<std::string> command;    ///< The program's full path, and its arguments.
  std::vector<std::string> variables;  ///< Each NAME=value.
  bool inherits = true;                ///< Our environment and open files.
  bool as_nobody = false;
  std::filesystem::path working_folder;
  ProcessLimits limits;
  const std::atomic<bool>* interrupt = nullptr;
};

struct ProcessResult {
  enum class Ending : std::uint8_t { Succeeded, Failed, TimedOut, Interrupted };

  Ending ending = Ending::Succeeded;
  std::string reason;  ///< To follow "the program": "ended with exit status 1: ...".
  double seconds = 0;
  std::string errors;  ///< The start and the end of standard error, unless it succeeded.
};

/// Held while a process is started. Share it while writing a program to the disk: a child that was
/// forked meanwhile would keep the file open, and no one may run a file that is open for writing.
inline std::shared_mutex& starting_processes() {
  static std::shared_mutex mutex;
  return mutex;
}

/// Throws `Refusal` on a system where programs cannot be run.
void require_processes();

/// Makes the user nobody the owner of all in `folder`. Throws `std::system_error`.
void give_to_nobody(const std::filesystem::path& folder);

/// Nothing that the command started outlives the call, short of making a session of its own. Its
/// input is empty and its output is dropped. Throws `std::system_error` if it cannot be started.
ProcessResult run_process(const ProcessRequest& request);

}  // namespace sightline::cli
