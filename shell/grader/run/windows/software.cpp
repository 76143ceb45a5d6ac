#include "shell/grader/run/software.hpp"

#include <stdexcept>

#include "core/text/text_reader.hpp"
#include "shell/grader/run/windows/handle.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/system.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

/// Every .exe of that name on the PATH, in order. `program` may also be a full path.
std::vector<fs::path> all_on_path(std::string program) {
  if (!lower_case(program).ends_with(".exe")) program += ".exe";
  std::string path = environment_variable("PATH");
  std::erase(path, '"');
  std::vector<fs::path> folders = split_folders(path);
  if (fs::path(program).is_absolute()) {
    folders = {fs::path()};
  } else if (fs::path(program).has_parent_path()) {
    return {};
  }
  std::vector<fs::path> found;
  for (const fs::path& folder : folders) {
    // A program from the Microsoft Store is a special kind of link, which `fs::status` may fail to
    // follow.
    const DWORD attributes = GetFileAttributesW((folder / program).c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) {
      found.push_back(fs::absolute(folder / program));
    }
  }
  return found;
}

/// The interpreter that `command` starts, if that is a Python of this `major` version.
std::optional<fs::path> python_behind(std::vector<std::string> command, char major,
                                      Supervisors& supervisors) {
  // For Python 2 or 3: prints the major version, and straight after it the executable in UTF-8.
  constexpr const char* kAskPython =
      "import os, sys; path = sys.executable; "
      "path = path.decode('mbcs') if isinstance(path, bytes) else path; "
      "os.write(1, (str(sys.version_info[0]) + path).encode('utf-8'))";
  ProcessRequest request;
  request.command = std::move(command);
  request.command.insert(request.command.end(), {"-c", kAskPython});
  request.working_folder = fs::current_path().string();
  request.limits.seconds = 30;
  try {
    const ProcessResult result = supervisors.run(request, nullptr);
    if (result.ending != ProcessResult::Ending::Succeeded || !result.output.starts_with(major)) {
      return std::nullopt;
    }
    return result.output.substr(1);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

/// Windows has no one name for Python, and comes with a python.exe and a python3.exe that only
/// point to the Microsoft Store, so each candidate is asked what it is. `python` is first, since
/// that is the name which a virtual environment or conda's puts on the PATH.
std::optional<fs::path> find_python(char major, Supervisors& supervisors) {
  const std::vector<std::vector<std::string>> commands{
      {"python"}, {std::string("python") + major}, {"py", std::string("-") + major}};
  for (std::vector<std::string> command : commands) {
    for (const fs::path& candidate : all_on_path(command.front())) {
      command.front() = candidate.string();
      if (auto python = python_behind(command, major, supervisors)) return python;
    }
  }
  return std::nullopt;
}

}  // namespace

Installation locate(const std::string& tool, Supervisors& supervisors) {
  const bool is_python = tool == "python3" || tool == "python2";
  const auto found = is_python ? find_python(tool.back(), supervisors) : find_on_path(tool);
  Installation installation;
  if (found) {
    installation.program = *found;
  } else if (is_python) {
    installation.trouble = "is not installed, or not on the PATH as python, " + tool + " or py";
  } else {
    installation.trouble = "is not installed, or not on the PATH";
  }
  return installation;
}

std::optional<fs::path> find_on_path(const std::string& program) {
  const std::vector<fs::path> found = all_on_path(program);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

}  // namespace sightline::grader
