#pragma once

// What a student's program may see and touch. The isolation is all bubblewrap's.

#include <filesystem>
#include <string>
#include <vector>

#include "shell/cli/lizards/grade/process.hpp"

namespace sightline::cli {

/// A script, and where it runs.
struct Errand {
  std::string script;                    ///< For /bin/sh.
  std::filesystem::path folder;          ///< The one folder that it may change.
  std::filesystem::path inside;          ///< Its working folder, within that one.
  std::filesystem::path student_folder;  ///< What `{}` stands for, if anything.
  ProcessLimits limits;
  const std::atomic<bool>* interrupt = nullptr;
};

class Sandbox {
 public:
  /// None at all: a program runs as the grader does.
  Sandbox() = default;

  /// Programs see the system's software and `shown`, but nothing of `hidden` even if it lies
  /// there. Throws `Refusal` if bubblewrap is missing or cannot start.
  static Sandbox bubblewrap(const std::vector<std::filesystem::path>& shown,
                            std::vector<std::filesystem::path> hidden);

  /// For a throwaway container in which bubblewrap cannot start: programs run as the user nobody,
  /// and only file permissions keep anything from them. Throws `Refusal` unless we are root.
  static Sandbox unprivileged();

  bool is_on() const { return kind_ != Kind::None; }

  ProcessResult run(const Errand& errand) const;

  /// Empty if `tool` is on the PATH and starts; otherwise what is wrong.
  std::string trouble_with(const std::string& tool) const;

 private:
  enum class Kind : std::uint8_t { None, Bubblewrap, Unprivileged };

  ProcessResult try_script(const std::string& script) const;

  Kind kind_ = Kind::None;
  std::vector<std::string> command_;  ///< bwrap, and the arguments that every run has.
  std::string path_;                  ///< PATH, for the programs.
};

}  // namespace sightline::cli
