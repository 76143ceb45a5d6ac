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
  /// What programs may read besides the system's software.
  std::vector<std::filesystem::path> shown;
  /// What programs may not see, even where it lies inside a folder that they may read.
  std::vector<std::filesystem::path> hidden;
};

/// The names of compilers and interpreters.
using Tools = std::set<std::string>;

/// A script, and where it runs.
struct ScriptCall {
  /// The text of the script, for /bin/sh. windows_commands.hpp says what it may hold on Windows.
  std::string script;
  /// The compilers and interpreters that the script needs. The sandbox shows it the teacher's own
  /// installations of them.
  Tools tools;
  std::filesystem::path folder;  ///< The one folder that the script may change.
  std::filesystem::path inside;  ///< The script's working folder, relative to `folder`.
  /// The student's folder, which `{}` in the teacher's command stands for. Empty if there is no
  /// `{}`.
  std::filesystem::path student_folder;
  RunLimits limits;
  const std::atomic<bool>* interrupt = nullptr;  ///< If this flag is set, the script is killed.
};

/// Runs scripts with the isolation of a `SandboxPlan`. Up to `jobs` threads may use it at once.
class Sandbox {
 public:
  /// The constructor forks, so call it while the process has only one thread. Throws `Refusal` if
  /// programs cannot be isolated as planned.
  Sandbox(SandboxPlan plan, int jobs);

  bool is_on() const { return plan_.isolation != Isolation::None; }

  /// Runs the script within its limits. Throws `std::exception` for trouble that is not the
  /// script's.
  ProcessResult run(const ScriptCall& call);

  /// Why `tool` cannot be used, in words that can follow its name: "is not installed". Empty if it
  /// is on the PATH and, except on Windows, starts.
  std::string trouble_with(const std::string& tool);

  /// Text that changes when any of `tools`, their modules or the system's headers are installed or
  /// updated.
  std::string state_of(const Tools& tools);

 private:
  /// The files and the PATH that the sandbox gives to scripts that need one set of compilers and
  /// interpreters.
  struct View {
    std::vector<std::string> mounts;  ///< The arguments for bwrap that mount the visible files.
    std::string path;                 ///< The value of PATH in the sandbox.
    /// A folder with a script to start each tool that the sandbox's PATH would not otherwise find.
    ScratchFolder wrappers;
  };

  const Installation& installation_of(const std::string& tool);
  const View& view_with(const Tools& tools);
  std::vector<std::string> command_for(const ScriptCall& call);
  ProcessRequest request_for(const ScriptCall& call, const std::filesystem::path& temporary);
  ProcessResult try_script(const std::string& script, const Tools& tools = {});
  void check_start();

  SandboxPlan plan_;
  Supervisors supervisors_;
  std::filesystem::path bwrap_;
  /// Guards `installations_`, `troubles_` and `views_`, which are filled as they are needed.
  std::recursive_mutex mutex_;
  std::map<std::string, Installation> installations_;
  std::map<std::string, std::string> troubles_;
  std::map<Tools, std::unique_ptr<View>> views_;
};

}  // namespace sightline::grader
