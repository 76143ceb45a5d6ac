#pragma once

// One run of a built program on one case, for `grade`, `gradescope` and `test`.

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <shared_mutex>
#include <string>

#include "core/lizards/grading.hpp"
#include "shell/grader/run/sandbox.hpp"

namespace sightline::grader {

/// What came of a case. Nothing in it is judged yet.
struct Run {
  std::optional<double> seconds;         ///< Of processor time, if a program ran.
  std::optional<lizards::Mark> failure;  ///< If there is no output to judge.
  std::optional<std::string> output;     ///< Its output.txt, even after a failure.
  /// What looks like an answer, and where it was, if output.txt holds none: "in Output.txt".
  std::string stray_answer;
  std::string stray_place;
  std::string errors;        ///< The end of standard error, after a failure.
  std::string build_errors;  ///< If it failed for want of a program to run.
  std::string trouble;       ///< Why the failure may be no fault of the student's.
};

/// A run that did not take place.
Run failed_run(lizards::Verdict verdict, std::string reason, std::string trouble = "");

/// A program that is ready to run.
struct Executable {
  std::string script;
  Tools tools;
  std::filesystem::path folder;  ///< The student's, after any build.
  /// If set, each run is in this part of a fresh copy of `folder`. Otherwise it is in an empty
  /// folder, and `{}` stands for `folder`.
  std::optional<std::filesystem::path> inside;
};

/// Runs scripts so that what one does to the machine cannot cost another anything. A script that
/// fails while the disk or the memory is short, or is only just late, is run again, alone.
class Runner {
 public:
  /// Make it before any thread. Throws `Refusal`, also if the scratch disk is full.
  Runner(SandboxPlan plan, int jobs, const std::atomic<bool>* interrupt);

  Sandbox& sandbox() { return sandbox_; }

  /// Text that changes when these tools do, or when the disk comes to have room for these limits.
  std::string state_of(const Tools& tools, const RunLimits& limits) {
    return sandbox_.state_of(tools) + (disk_share_ < limits.disk_megabytes ? "cramped" : "");
  }

  /// How many times a program has been started on a case.
  std::size_t runs() const { return runs_; }

  /// Both throw `Interruption`, or another `std::exception` for trouble that is not the script's.
  Run run(const Executable& executable, const std::string& input, const RunLimits& limits);
  ProcessResult build(Errand errand);

  /// Does the grader's own writing, and again with nothing running if that throws.
  void write_safely(const std::function<void()>& write);

  /// Throws `Refusal` for a command that the shell cannot read, since a typing mistake must not
  /// pass for a crash. `what` starts the message.
  void check_syntax(const std::string& what, const std::string& command);

 private:
  ProcessResult run_script(Errand errand);
  bool repeat_alone_if_disturbed(const std::function<bool()>& attempt);
  void alone(const std::function<bool()>& attempt);

  int jobs_;
  std::uint64_t disk_share_;  ///< The megabytes that each job has room for.
  Sandbox sandbox_;
  const std::atomic<bool>* interrupt_;
  std::atomic<std::size_t> runs_ = 0;
  std::atomic<std::size_t> shortages_ = 0;  ///< How often the disk or the memory was found short.
  std::mutex turnstile_;  ///< Held by whoever waits to be alone, so that no one else starts.
  std::shared_mutex machine_;
};

}  // namespace sightline::grader
