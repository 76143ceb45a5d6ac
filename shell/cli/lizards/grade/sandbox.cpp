#include "shell/cli/lizards/grade/sandbox.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "shell/cli/common/exit_status.hpp"
#include "shell/cli/lizards/grade/folders.hpp"
#include "shell/cli/lizards/grade/scratch_folder.hpp"
#include "shell/cli/lizards/grade/shell_script.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;
using Words = std::vector<std::string>;

constexpr std::string_view kSystemPath = "/usr/local/bin:/usr/bin:/bin";

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void append(Words& words, std::initializer_list<std::string> more) {
  words.insert(words.end(), more);
}

std::optional<fs::path> find_on_path(const std::string& program) {
  std::error_code absent;
  for (const fs::path& folder : split_folders(variable("PATH"))) {
    if (fs::is_regular_file(folder / program, absent)) return fs::absolute(folder / program);
  }
  return std::nullopt;
}

bool is_within_any(const fs::path& path, const Paths& folders) {
  return std::ranges::any_of(folders, [&](const fs::path& each) { return is_within(path, each); });
}

/// The system's programs and libraries, and no more of /etc than they need in order to start.
Paths system_software() {
  Paths paths{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator("/etc", absent)) {
    const std::string name = name_of(entry.path());
    if (name == "alternatives" || name == "ld.so.cache" || name.starts_with("java")) {
      paths.push_back(entry.path());
    }
  }
  std::erase_if(paths, [&](const fs::path& path) { return !fs::exists(path, absent); });
  return paths;
}

/// The grader's PATH as far as it can be seen, and then the system's.
std::string path_within(const Paths& shown) {
  std::string path;
  for (const fs::path& folder : split_folders(variable("PATH"))) {
    if (is_within_any(folder, shown)) path += folder.string() + ':';
  }
  return path.append(kSystemPath);
}

/// Covers what lies among the folders that are shown, as a course in /usr/src would.
void cover(Paths hidden, const Paths& shown, const Paths& programs, Words& command) {
  std::error_code absent;
  for (fs::path& path : hidden) path = fs::canonical(path, absent);
  std::ranges::sort(hidden);
  Paths covered;
  for (const fs::path& path : hidden) {
    const auto holds = [&](const fs::path& needed) { return is_within(needed, path); };
    if (!is_within_any(path, shown) || is_within_any(path, covered) ||
        std::ranges::any_of(shown, holds) || std::ranges::any_of(programs, holds)) {
      continue;
    }
    covered.push_back(path);
    if (fs::is_directory(path, absent)) {
      append(command, {"--tmpfs", path.string(), "--remount-ro", path.string()});
    } else {
      append(command, {"--ro-bind", "/dev/null", path.string()});
    }
  }
}

}  // namespace

Sandbox Sandbox::bubblewrap(const Paths& shown, Paths hidden) {
  require_processes();
  const std::string way_out = "; to run the programs with all your own rights, add --no-sandbox";
  const auto bwrap = find_on_path("bwrap");
  if (!bwrap) {
    throw Refusal("the sandbox needs bubblewrap (bwrap, on Linux), which is not installed" +
                  way_out);
  }
  Sandbox sandbox;
  sandbox.kind_ = Kind::Bubblewrap;
  // No --new-session: the process already leads one, by which its memory is counted.
  Words& command = sandbox.command_;
  command = {bwrap->string(), "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"};
  append(command, {"--proc", "/proc", "--dev", "/dev"});
  Paths visible = system_software();
  for (const fs::path& folder : shown) {
    std::error_code error;
    visible.push_back(fs::canonical(folder, error));
    if (error) throw Refusal(folder.string() + ": cannot be shown: " + error.message());
  }
  for (const fs::path& path : visible) {
    if (fs::is_symlink(path) && is_within(fs::canonical(path), "/usr")) {
      append(command, {"--symlink", fs::read_symlink(path).string(), path.string()});
    } else {
      append(command, {"--ro-bind", path.string(), path.string()});
    }
  }
  sandbox.path_ = path_within(visible);
  const ScratchFolder scratch;
  hidden.insert(hidden.end(), {variable("HOME"), fs::current_path(), scratch.path().parent_path()});
  cover(std::move(hidden), visible, split_folders(sandbox.path_), command);

  const ProcessResult trial = sandbox.try_script(":");
  if (trial.ending != ProcessResult::Ending::Succeeded) {
    throw Refusal("the sandbox cannot start: bwrap " + trial.reason + way_out);
  }
  return sandbox;
}

Sandbox Sandbox::unprivileged() {
  Sandbox sandbox;
  sandbox.kind_ = Kind::Unprivileged;
  sandbox.path_ = kSystemPath;
  try {
    if (sandbox.try_script(":").ending == ProcessResult::Ending::Succeeded) return sandbox;
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): refused below.
  }
  throw Refusal("programs cannot be run as the user nobody, which only root can arrange");
}

ProcessResult Sandbox::run(const Errand& errand) const {
  ProcessRequest request;
  request.working_folder = errand.folder / errand.inside;
  request.limits = errand.limits;
  request.interrupt = errand.interrupt;
  fs::path student_folder = errand.student_folder;
  std::optional<ScratchFolder> temporary;
  if (is_on()) {
    const std::string tmp = temporary.emplace().path().string();
    const std::string home = kind_ == Kind::Bubblewrap ? "/tmp" : tmp;
    request.inherits = false;
    request.variables = {"PATH=" + path_, "LANG=C.UTF-8", "HOME=" + home, "TMPDIR=" + home};
  }
  if (kind_ == Kind::Unprivileged) {
    request.as_nobody = true;
    give_to_nobody(errand.folder);
    give_to_nobody(temporary->path());
  } else if (kind_ == Kind::Bubblewrap) {
    // The same names in every run, so that a path that the build wrote down still holds.
    const fs::path folder = errand.folder == student_folder ? "/submission" : "/scratch";
    const std::string tmp = temporary->path().string();
    Words& command = request.command;
    // Ahead of the other mounts, or /tmp would cover any of them that lie in it.
    command = {command_.front(), "--bind", tmp, "/tmp"};
    command.insert(command.end(), command_.begin() + 1, command_.end());
    append(command, {"--bind", tmp, "/dev/shm", "--bind", errand.folder.string(), folder.string()});
    if (!student_folder.empty() && student_folder != errand.folder) {
      append(command, {"--ro-bind", student_folder.string(), "/submission"});
    }
    append(command, {"--remount-ro", "/dev", "--remount-ro", "/"});
    append(command, {"--chdir", (folder / errand.inside).string()});
    if (!student_folder.empty()) student_folder = "/submission";
  }
  request.variables.push_back(std::string(kFolderVariable) + '=' + student_folder.string());
  append(request.command, {"/bin/sh", "-c", errand.script});
  return run_process(request);
}

ProcessResult Sandbox::try_script(const std::string& script) const {
  const ScratchFolder scratch;
  return run({script, scratch.path(), {}, {}, {}, nullptr});
}

std::string Sandbox::trouble_with(const std::string& tool) const {
  const auto found = find_on_path(tool);
  if (!found) return "is not installed";
  const ProcessResult trial =
      try_script(tool + (tool.starts_with("java") ? " -version" : " --version"));
  if (trial.ending == ProcessResult::Ending::Succeeded) return "";
  if (kind_ != Kind::Bubblewrap) return "does not start: it " + trial.reason;
  return "is at " + found->string() +
         ", but does not start in the sandbox; name its installation with --sandbox-show";
}

}  // namespace sightline::cli
