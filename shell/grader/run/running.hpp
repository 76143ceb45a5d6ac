#pragma once

// One run of a built program on one case, for `grade`, `gradescope` and `test`.

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <shared_mutex>
#include <string>

#include "core/lizards/marking/program_run.hpp"
#include "shell/grader/run/sandbox.hpp"

namespace sightline::grader {

using Run = lizards::ProgramRun;

/// A `Run` for a case on which no program was started.
Run failed_run(lizards::Verdict verdict, std::string reason, std::string trouble = "");

/// A program that is ready to run.
struct Executable {
  std::string script;  ///< The `ScriptCall::script` that runs the program.
  Tools tools;
  std::filesystem::path folder;  ///< The student's folder, after any build.
  /// If set, each run gets a fresh copy of `folder`, and starts in this subfolder of it. Otherwise
  /// each starts in an empty folder, and `{}` in the script stands for `folder`.
  std::optional<std::filesystem::path> inside;
  /// What `{}` stands for if `inside` is set. Empty if the script has no `{}`.
  std::filesystem::path original_folder{};
};

/// Runs builds and programs, up to `jobs` at once, so that what one student's program does to the
/// machine cannot cost another student marks. A run that fails while the disk or the memory is
/// short, or is only just late, is run again with nothing else running.
class Runner {
 public:
  /// The constructor forks, so call it while the process has only one thread. Throws `Refusal` if
  /// the sandbox cannot start or the scratch disk is full.
  Runner(SandboxPlan plan, int jobs, const std::atomic<bool>* interrupt);

  Sandbox& sandbox() { return sandbox_; }

  /// Text that changes when `tools` or their modules are installed anew, or when the disk comes to
  /// have room for `limits`. A run that failed for want of those is then worth repeating.
  std::string state_of(const Tools& tools, const RunLimits& limits) {
    return sandbox_.state_of(tools) + (disk_share_ < limits.disk_megabytes ? "cramped" : "");
  }

  /// How many times a program has been started on a case.
  std::size_t runs() const { return runs_; }

  /// Runs the program with `input` as its input.txt. Throws `Interruption` after Ctrl-C, and
  /// another `std::exception` for trouble that is not the program's.
  Run run(const Executable& executable, const std::string& input, const RunLimits& limits);
  /// Runs a build's script. Throws `Interruption` after Ctrl-C, and another `std::exception` for
  /// trouble that is not the script's.
  ProcessResult build(ScriptCall call);

  /// Calls `write`, which writes files of the grader's own. If it throws, as when a student's
  /// program has filled the disk, it is called again with nothing running.
  void write_safely(const std::function<void()>& write);

  /// Throws `Refusal` for a command that the shell cannot parse, since the teacher's typing mistake
  /// must not pass for every student's crash. `what` starts the message. On Windows it does
  /// nothing, since cmd.exe cannot parse a command without running it.
  void check_syntax(const std::string& what, const std::string& command);

 private:
  ProcessResult run_script(ScriptCall call);
  bool repeat_alone_if_disturbed(const std::function<bool()>& attempt);
  void alone(const std::function<bool()>& attempt);

  int jobs_;
  std::uint64_t disk_share_;  ///< The megabytes of the scratch disk that each job may use.
  Sandbox sandbox_;
  const std::atomic<bool>* interrupt_;
  std::atomic<std::size_t> runs_ = 0;
  std::atomic<std::size_t> shortages_ = 0;  ///< How often the disk or the memory was found short.
  std::mutex turnstile_;  ///< Held by a thread that waits to run alone, so that no new run starts.
  /// A lock that ordinary runs share, and that a run which must have the machine to itself holds
  /// exclusively.
  std::shared_mutex machine_;
};

}  // namespace sightline::grader
