#pragma once

#ifndef _WIN32

#include <sys/resource.h>
#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <string>

#include "shell/cli/lizards/grade/process.hpp"

namespace sightline::cli {

/// The user and group that own nothing.
inline constexpr uid_t kNobody = 65534;

/// A process that leads a new session, and all that it starts. A session also holds the processes
/// that leave the shell's process group, as those under `timeout` do.
class Session {
 public:
  struct Exit {
    int status = 0;  ///< As `wait` gives it.
    rusage usage{};
  };

  explicit Session(const ProcessRequest& request);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  bool leader_has_ended() const;

  /// 0 where the system has no /proc.
  std::uint64_t resident_bytes() const;

  /// Waits for something on standard error, or for its end. False if nothing came.
  bool listen(std::chrono::milliseconds patience);

  /// The start of standard error, and its end.
  std::string errors() const { return first_errors_ + last_errors_; }

  /// Kills whatever is left.
  Exit end();

 private:
  pid_t leader_ = -1;
  int error_pipe_ = -1;
  std::string first_errors_;
  std::string last_errors_;
};

}  // namespace sightline::cli

#endif
