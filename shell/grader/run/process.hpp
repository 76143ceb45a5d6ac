#pragma once

// A command to run within limits, and how it ended. What it may see is decided in sandbox.hpp.

#include <cstdint>
#include <string>
#include <vector>

namespace sightline::grader {

/// The limits of one run or build. Each is for all of its processes together.
struct RunLimits {
  double seconds = 300;                   ///< The most processor time that a run may use.
  std::uint64_t memory_megabytes = 4096;  ///< Resident memory, with a shared page counted once.
  /// The megabytes that a run may write, beyond what its folder held at the start.
  std::uint64_t disk_megabytes = 512;
  std::uint64_t processes = 256;  ///< Processes and threads that exist at one time.

  /// The processor time at which a run is killed. It is a quarter over the limit, so that a run
  /// that is only just late can be told from one that would never end.
  double kill_after_seconds() const { return seconds * 1.25; }

  /// The time on the clock that a run may spend with all its processes asleep, which ends one that
  /// hangs without using the processor. It is generous, so as not to end a program that only
  /// pauses: three times the limit of processor time, and 2 s more for when that limit is tiny.
  /// Time spent waiting for a core does not count, since other runs could cause that.
  double sleep_seconds() const { return (3 * seconds) + 2; }

  friend bool operator==(const RunLimits&, const RunLimits&) = default;
};

/// How a student's program is kept from the rest of the machine.
enum class Isolation : std::uint8_t {
  None,  ///< A program runs with all the rights of the user who runs the grader.
  /// A program sees only the system's software and its own folder, and has no network.
  Bubblewrap,
  /// For a throwaway container in which bubblewrap cannot start. A program runs as the user nobody
  /// and can open no network socket, but can read any file whose permissions allow that user.
  Unprivileged,
};

struct ProcessRequest {
  /// The program's full path, and its arguments. On Windows the program may also be cmd.exe, or a
  /// path from `working_folder`.
  std::vector<std::string> command;
  std::vector<std::string> variables;  ///< Environment variables to set, each as NAME=value.
  /// Whether the command also gets the grader's own environment variables.
  bool inherits_variables = true;
  bool confined = false;  ///< Whether to run as the user nobody, with no network. That needs root.
  std::string working_folder;
  /// The folders in which what the command writes counts towards `limits.disk_megabytes`.
  std::vector<std::string> quota_folders;
  RunLimits limits;
};

struct ProcessResult {
  enum class Ending : std::uint8_t {
    Succeeded,
    Failed,  ///< The command ended with an exit status other than 0, or by a signal.
    TimedOut,
    OverMemory,
    OverDisk,
    TooManyProcesses,
    Starved,     ///< The machine was too busy to give the command its processor time.
    NotStarted,  ///< The command could not be started, and `reason` says why.
    Interrupted,
  };

  Ending ending = Ending::Succeeded;
  /// If the command failed, its exit status as a shell gives it: on POSIX, 128 + N for signal N.
  int status = 0;
  /// Why the command did not succeed, worded to follow "the program": "ended with exit status 1".
  std::string reason;
  double seconds = 0;  ///< The processor time that the command used.
  std::string output;  ///< The command's standard output, less the middle if it is long.
  std::string errors;  ///< The command's standard error, less the middle if it is long.
  /// Whether the command went over its limit of processor time, but ended with exit status 0 before
  /// it was killed.
  bool was_just_late = false;
};

}  // namespace sightline::grader
