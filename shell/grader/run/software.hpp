#pragma once

// Where the teacher's compilers and interpreters are, so that the sandbox can show those, and not
// others of the same name.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "shell/grader/run/supervisors.hpp"

namespace sightline::grader {

/// Where one compiler or interpreter is installed.
struct Installation {
  /// Why the tool cannot be used, such as "is not installed". Empty if it was found.
  std::string trouble;
  std::filesystem::path program;  ///< What really runs, behind any shim such as pyenv's.
  /// The files and folders that the sandbox must show for the tool to run.
  std::vector<std::filesystem::path> parts;
  /// For a Python, the folders in which it looks for modules.
  std::vector<std::filesystem::path> module_folders;
  /// Those of `module_folders` that it finds only through its environment: by PYTHONPATH, or in the
  /// user's home.
  std::vector<std::filesystem::path> outside_modules;
};

/// Finds `tool`, which is a name on the grader's PATH or a full path. A Python is run once, to ask
/// it where its modules are. On Windows, which has no sandbox, only `program` or `trouble` is set,
/// and "python3" and "python2" find a Python of that version by any of its usual names.
Installation locate(const std::string& tool, Supervisors& supervisors);

/// The executable that the grader's PATH gives for `program`, which may also be a full path.
std::optional<std::filesystem::path> find_on_path(const std::string& program);

}  // namespace sightline::grader
