#pragma once

// A command to run within limits, and how it ended. What it may see is decided in sandbox.hpp.

#include <cstdint>
#include <string>
#include <vector>

namespace sightline::grader {

/// The limits of one run or build. Each is for all of its processes together.
struct RunLimits {
  double seconds = 300;                   ///< Processor time.
  std::uint64_t memory_megabytes = 4096;  ///< Resident memory, with a shared page counted once.
  /// What it may write, beyond what its folder held at the start.
  std::uint64_t disk_megabytes = 512;
  std::uint64_t processes = 256;  ///< Processes and threads that exist at one time.

  /// The processor time at which a run is killed. It is a quarter over the limit, so that a run
  /// that is only just late can be told from one that would never end.
  double kill_after_seconds() const { return seconds * 1.25; }

  /// The time on the clock that a run may spend with all its processes asleep. Time in which it is
  /// ready to run, and waits only for a core, does not count: others could cause that.
  double sleep_seconds() const { return (3 * seconds) + 2; }

  friend bool operator==(const RunLimits&, const RunLimits&) = default;
};

/// How a student's program is kept from the rest of the machine.
enum class Isolation : std::uint8_t {
  None,        ///< A program runs as the grader does.
  Bubblewrap,  ///< It sees the system's software and its own folder, and has no network.
  /// For a throwaway container in which bubblewrap cannot start. A program runs as the user nobody
  /// and can open no network socket, but only their permissions keep files from it.
  Unprivileged,
};

struct ProcessRequest {
  std::vector<std::string> command;    ///< The program's full path, and its arguments.
  std::vector<std::string> variables;  ///< Environment variables to set, each as NAME=value.
  bool inherits_variables = true;      ///< Whether it also gets the grader's environment variables.
  bool confined = false;  ///< Run it as the user nobody, with no network. Only root can do that.
  std::string working_folder;
  /// What it writes in these counts towards `disk_megabytes`.
  std::vector<std::string> quota_folders;
  RunLimits limits;
};

struct ProcessResult {
  enum class Ending : std::uint8_t {
    Succeeded,
    Failed,  ///< By its own exit status, or by a signal.
    TimedOut,
    OverMemory,
    OverDisk,
    TooManyProcesses,
    Starved,     ///< It was ready to run, but got too little of a core for too long.
    NotStarted,  ///< The command could not be started, and `reason` says why.
    Interrupted,
  };

  Ending ending = Ending::Succeeded;
  int status = 0;      ///< If it failed, its exit status as a shell gives it: 128 + N for signal N.
  std::string reason;  ///< Words that can follow "the program": "ended with exit status 1".
  double seconds = 0;  ///< The processor time that it used.
  std::string output;  ///< Its standard output. The middle of a long one is dropped.
  std::string errors;  ///< Its standard error, likewise.
  /// It used more than its processor time, but ended with exit status 0 before it was killed.
  bool was_just_late = false;
};

}  // namespace sightline::grader
