#pragma once

// What a student's program may see and touch.

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "shell/grader/run/process.hpp"
#include "shell/grader/run/software.hpp"
#include "shell/grader/run/supervisors.hpp"
#include "shell/io/scratch_folder.hpp"

namespace sightline::grader {

/// How programs are isolated, and which files they see.
struct SandboxPlan {
  Isolation isolation = Isolation::Bubblewrap;
  std::vector<std::filesystem::path> shown;  ///< What they may read besides the system's software.
  /// What they may not see, even where it lies inside what they may read.
  std::vector<std::filesystem::path> hidden;
};

/// The names of compilers and interpreters.
using Tools = std::set<std::string>;

/// A script, and where it runs.
struct ScriptCall {
  std::string script;  ///< For /bin/sh.
  Tools tools;         ///< The teacher's own installations of these are shown to the script.
  std::filesystem::path folder;          ///< The one folder that it may change.
  std::filesystem::path inside;          ///< Its working folder, relative to `folder`.
  std::filesystem::path student_folder;  ///< What `{}` stands for. Empty if the script has no `{}`.
  RunLimits limits;
  const std::atomic<bool>* interrupt = nullptr;  ///< If this flag is set, the script is killed.
};

/// Runs scripts with the isolation of a `SandboxPlan`. Up to `jobs` threads may use it at once.
class Sandbox {
 public:
  /// It forks, so make it while the process has only one thread. Throws `Refusal` if programs
  /// cannot be isolated as planned.
  Sandbox(SandboxPlan plan, int jobs);

  bool is_on() const { return plan_.isolation != Isolation::None; }

  /// Runs the script within its limits. Throws `std::exception` for trouble that is not the
  /// script's.
  ProcessResult run(const ScriptCall& call);

  /// Why `tool` cannot be used, in words that can follow its name: "is not installed". Empty if it
  /// is on the PATH and starts.
  std::string trouble_with(const std::string& tool);

  /// Text that changes when any of `tools`, their modules or the system's headers are installed or
  /// updated.
  std::string state_of(const Tools& tools);

 private:
  /// What scripts with one set of tools see.
  struct View {
    std::vector<std::string> mounts;  ///< Arguments for bwrap.
    std::string path;                 ///< Their PATH.
    ScratchFolder wrappers;  ///< Holds a script that starts each tool that is not on that PATH.
  };

  const Installation& installation_of(const std::string& tool);
  const View& view_with(const Tools& tools);
  ProcessRequest request_for(const ScriptCall& call, const std::filesystem::path& temporary);
  ProcessResult try_script(const std::string& script, const Tools& tools = {});
  void check_start();

  SandboxPlan plan_;
  Supervisors supervisors_;
  std::filesystem::path bwrap_;
  std::recursive_mutex mutex_;  ///< For the three maps, which are filled as they are needed.
  std::map<std::string, Installation> installations_;
  std::map<std::string, std::string> troubles_;
  std::map<Tools, std::unique_ptr<View>> views_;
};

}  // namespace sightline::grader
