#include "shell/grader/run/software.hpp"

#include <algorithm>
#include <sstream>

#include "shell/grader/run/messages.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/system.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

/// A script for Python 2 or 3 that prints its executable, its two prefixes and its module path, one
/// a line. It imports no file, since the current folder may hold a student's.
constexpr const char* kAskPython = R"py(
import sys
base = getattr(sys, "real_prefix", getattr(sys, "base_prefix", sys.prefix))
sys.stdout.write("\n".join([sys.executable, sys.prefix, base] + sys.path))
)py";

bool is_python(const std::string& name) {
  return name.starts_with("python") || name.starts_with("pypy");
}

/// Whether the sandbox may show `path` as part of an installation. A folder that holds the
/// teacher's home or the current folder may not, since it has far more in it than software.
bool is_fit_to_show(const fs::path& path) {
  std::error_code absent;
  const fs::path real = fs::canonical(path, absent);
  return path.is_absolute() && !absent && !is_within(fs::current_path(), real) &&
         !is_within(fs::canonical(environment_variable("HOME"), absent), real);
}

Installation ask_python(const fs::path& found, Supervisors& supervisors) {
  ProcessRequest request;
  request.command = {found.string(), "-c", kAskPython};
  // pyenv chooses a version of Python by the current folder.
  request.working_folder = fs::current_path().string();
  request.limits.seconds = 30;
  const ProcessResult result = supervisors.run(request, nullptr);
  std::vector<fs::path> lines;
  std::istringstream answer(result.output);
  for (std::string line; std::getline(answer, line);) lines.emplace_back(line);

  Installation python;
  if (result.ending != ProcessResult::Ending::Succeeded || lines.size() < 3) {
    // The exit status of a shim, such as pyenv's, that has no Python installed behind it.
    constexpr int kCommandNotFound = 127;
    python.trouble = result.status == kCommandNotFound
                         ? "is not installed behind " + found.string()
                         : "does not start: " + found.string() + ' ' + with_cause(result);
    return python;
  }
  const std::vector prefixes{lines[1], lines[2]};
  // A virtual environment is known by where its link to Python lies, so that link is not followed.
  std::error_code absent;
  python.program = is_within_any(lines[0], prefixes) ? lines[0] : fs::canonical(lines[0], absent);
  for (const fs::path& prefix : prefixes) {
    for (const char* part : {"bin", "lib", "lib64", "pyvenv.cfg"}) {
      if (is_fit_to_show(prefix / part)) python.parts.push_back(prefix / part);
    }
  }
  std::copy_if(lines.begin() + 3, lines.end(), std::back_inserter(python.module_folders),
               is_fit_to_show);
  for (const fs::path& modules : python.module_folders) {
    python.parts.push_back(modules);
    if (!is_within_any(modules, prefixes)) python.outside_modules.push_back(modules);
  }
  return python;
}

/// Whether `folder` is a conda environment, a JDK or a GCC, whose programs need all of it.
bool is_a_toolchain(const fs::path& folder) {
  std::error_code absent;
  return std::ranges::any_of(std::vector{"conda-meta", "release", "lib/gcc"},
                             [&](const char* sign) { return fs::exists(folder / sign, absent); });
}

}  // namespace

Installation locate(const std::string& tool, Supervisors& supervisors) {
  Installation installation;
  const std::optional<fs::path> found = find_on_path(tool);
  if (!found) {
    installation.trouble = "is not installed";
    return installation;
  }
  if (is_python(name_of(*found))) {
    installation = ask_python(*found, supervisors);
  } else {
    installation.program = fs::canonical(*found);
    const fs::path above_bin = installation.program.parent_path().parent_path();
    const bool whole = is_a_toolchain(above_bin) && is_fit_to_show(above_bin);
    installation.parts = {whole ? above_bin : installation.program};
  }
  if (fs::path(tool).is_absolute()) installation.parts.push_back(*found);
  return installation;
}

std::optional<fs::path> find_on_path(const std::string& program) {
  const bool is_path = fs::path(program).is_absolute();
  if (!is_path && program.find('/') != std::string::npos) return std::nullopt;
  std::error_code absent;
  for (const fs::path& folder : split_folders(is_path ? "/" : environment_variable("PATH"))) {
    const fs::file_status status = fs::status(folder / program, absent);
    if (fs::is_regular_file(status) &&
        (status.permissions() & fs::perms::owner_exec) != fs::perms::none) {
      return fs::absolute(folder / program);
    }
  }
  return std::nullopt;
}

}  // namespace sightline::grader
