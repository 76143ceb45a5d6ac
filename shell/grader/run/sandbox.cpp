#include "shell/grader/run/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "shell/grader/run/messages.hpp"
#include "shell/grader/run/shell_script.hpp"
#include "shell/grader/run/windows_commands.hpp"
#include "shell/io/exit_status.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/system.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using Ending = ProcessResult::Ending;
using Paths = std::vector<fs::path>;
using Words = std::vector<std::string>;

/// The PATH that every isolated script has, after any folders of the teacher's.
constexpr std::string_view kSystemPath = "/usr/local/bin:/usr/bin:/bin";
/// Where the folder `View::wrappers` is mounted in the sandbox.
constexpr const char* kWrappersInSandbox = "/tools";
constexpr const char* kNoSandboxAdvice =
    "; to run the programs with all your own rights, add --no-sandbox";

void append(Words& words, std::initializer_list<std::string> more) {
  words.insert(words.end(), more);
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

/// The PATH for the sandbox: the folders of the grader's PATH that lie within `shown`, and then the
/// system's usual ones.
std::string path_within(const Paths& shown) {
  std::string path;
  for (const fs::path& folder : split_folders(environment_variable("PATH"))) {
    if (is_within_any(folder, shown)) path += folder.string() + ':';
  }
  return path.append(kSystemPath);
}

/// Adds arguments for bwrap that mount something empty over each `hidden` path that lies in a
/// `shown` folder, as a course kept in /usr/src would. A path that holds a shown folder, or one of
/// the folders of `programs`, is left visible.
void mask_hidden_paths(Paths hidden, const Paths& shown, const Paths& programs, Words& command) {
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

void write_wrapper_script(const fs::path& file, const Installation& installation) {
  std::string modules;
  for (const fs::path& folder : installation.outside_modules) {
    modules += (modules.empty() ? "" : ":") + folder.string();
  }
  write_file(file.string(),
             fmt::format("#!/bin/sh\n{}exec {} \"$@\"\n",
                         modules.empty() ? "" : "PYTHONPATH=" + shell_word(modules) + ' ',
                         shell_word(installation.program.string())));
  fs::permissions(file, fs::perms::owner_all);
}

/// Whether bwrap failed, and not the script inside it.
bool is_bubblewraps_own(const ProcessResult& result, const fs::path& bwrap) {
  return result.ending == Ending::Failed && result.status == 1 &&
         (result.errors.starts_with("bwrap: ") || result.errors.starts_with(bwrap.string()));
}

}  // namespace

Sandbox::Sandbox(SandboxPlan plan, int jobs) : plan_(std::move(plan)), supervisors_(jobs) {
  if (plan_.isolation == Isolation::Bubblewrap) {
    const auto bwrap = find_on_path("bwrap");
    if (!bwrap) {
      throw Refusal(
          std::string("the sandbox needs bubblewrap (bwrap, on Linux), which is not installed") +
          kNoSandboxAdvice);
    }
    bwrap_ = *bwrap;
    for (fs::path& folder : plan_.shown) {
      std::error_code error;
      const fs::path real = fs::canonical(folder, error);
      if (error) throw Refusal(folder.string() + ": cannot be shown: " + error.message());
      folder = real;
    }
    const ScratchFolder scratch;
    plan_.hidden.insert(plan_.hidden.end(), {environment_variable("HOME"), fs::current_path(),
                                             scratch.path().parent_path()});
  }
  if (is_on()) check_start();
}

void Sandbox::check_start() {
  std::string trouble;
  try {
    const ProcessResult trial = try_script(":");
    if (trial.ending == Ending::Succeeded) return;
    trouble = "it " + with_cause(trial);
  } catch (const Refusal&) {
    throw;
  } catch (const std::exception& error) {
    trouble = error.what();
  }
  if (plan_.isolation == Isolation::Unprivileged) {
    throw Refusal(
        "programs cannot be run as the user nobody with no network, which needs root and "
        "seccomp: " +
        trouble);
  }
  throw Refusal("the sandbox cannot start: " + trouble +
                ". On Ubuntu 24.04 and later, AppArmor forbids it until the profile "
                "bwrap-userns-restrict is loaded, from the package apparmor-profiles. Docker "
                "forbids it unless it is given --privileged" +
                kNoSandboxAdvice);
}

const Installation& Sandbox::installation_of(const std::string& tool) {
  const std::scoped_lock lock(mutex_);
  if (!installations_.contains(tool)) installations_.emplace(tool, locate(tool, supervisors_));
  return installations_.at(tool);
}

const Sandbox::View& Sandbox::view_with(const Tools& tools) {
  const std::scoped_lock lock(mutex_);
  if (views_.contains(tools)) return *views_.at(tools);
  auto view = std::make_unique<View>();
  Paths visible = system_software();
  visible.insert(visible.end(), plan_.shown.begin(), plan_.shown.end());
  const Paths usual = visible;
  view->path = path_within(usual);
  for (const std::string& tool : tools) {
    const Installation& installation = installation_of(tool);
    if (!installation.trouble.empty()) continue;
    for (const fs::path& part : installation.parts) {
      if (!is_within_any(part, visible)) visible.push_back(part);
    }
    const bool is_on_path = is_within_any(find_on_path(tool).value_or(""), usual) &&
                            is_within_any(installation.program, usual) &&
                            installation.outside_modules.empty();
    if (!is_on_path && !fs::path(tool).is_absolute()) {
      write_wrapper_script(view->wrappers.path() / tool, installation);
    }
  }
  for (const fs::path& path : visible) {
    if (fs::is_symlink(path) && is_within(fs::canonical(path), "/usr")) {
      append(view->mounts, {"--symlink", fs::read_symlink(path).string(), path.string()});
    } else {
      append(view->mounts, {"--ro-bind", path.string(), path.string()});
    }
  }
  mask_hidden_paths(plan_.hidden, visible, split_folders(view->path), view->mounts);
  if (!fs::is_empty(view->wrappers.path())) {
    append(view->mounts, {"--ro-bind", view->wrappers.path().string(), kWrappersInSandbox});
    view->path = std::string(kWrappersInSandbox) + ':' + view->path;
  }
  return *views_.emplace(tools, std::move(view)).first->second;
}

/// The program and the arguments that run the script, apart from any sandbox.
Words Sandbox::command_for(const ScriptCall& call) {
  if (!kOnWindows) return {"/bin/sh", "-c", call.script};
  Words words = words_of_script(call.script);
  if (words.front() != kCommandInterpreter && call.tools.contains(words.front())) {
    words.front() = installation_of(words.front()).program.string();
  }
  return words;
}

/// The command line, environment and limits that run the script with the planned isolation.
/// `temporary` is a folder for the script's temporary files.
ProcessRequest Sandbox::request_for(const ScriptCall& call, const fs::path& temporary) {
  const std::string tmp = temporary.string();
  ProcessRequest request;
  request.working_folder = (call.folder / call.inside).string();
  request.quota_folders = {call.folder.string(), tmp};
  request.limits = call.limits;
  request.inherits_variables = !is_on();
  request.confined = plan_.isolation == Isolation::Unprivileged;
  fs::path student_folder = call.student_folder;
  if (plan_.isolation == Isolation::Bubblewrap) {
    const View& view = view_with(call.tools);
    request.variables = {"PATH=" + view.path, "LANG=C.UTF-8", "HOME=/tmp", "TMPDIR=/tmp"};
    // The folder has the same path in the sandbox every time, so that a path which the build
    // recorded still works.
    const fs::path folder = call.folder == student_folder ? "/submission" : "/scratch";
    Words& command = request.command;
    // bwrap needs no --new-session, since the supervisor starts it in a new session. /tmp is
    // mounted before the other folders, or it would cover any of them that lie in it.
    command = {bwrap_.string(), "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"};
    append(command, {"--bind", tmp, "/tmp", "--proc", "/proc", "--dev", "/dev"});
    command.insert(command.end(), view.mounts.begin(), view.mounts.end());
    append(command, {"--bind", tmp, "/dev/shm", "--bind", call.folder.string(), folder.string()});
    if (!student_folder.empty() && student_folder != call.folder) {
      append(command, {"--ro-bind", student_folder.string(), "/submission"});
    }
    append(command, {"--remount-ro", "/dev", "--remount-ro", "/"});
    append(command, {"--chdir", (folder / call.inside).string()});
    if (!student_folder.empty()) student_folder = "/submission";
  } else if (request.confined) {
    request.variables = {"PATH=" + std::string(kSystemPath), "LANG=C.UTF-8", "HOME=" + tmp,
                         "TMPDIR=" + tmp};
  } else if (kOnWindows) {
    // Python would otherwise write its messages, and read files, in the user's code page.
    request.variables = {"TMP=" + tmp, "TEMP=" + tmp, "PYTHONUTF8=1"};
  } else {
    request.variables = {"TMPDIR=" + tmp};
  }
  // NumPy would start a thread for each core, and their spinning would count as processor time.
  append(request.variables,
         {"OPENBLAS_NUM_THREADS=1", std::string(kFolderVariable) + '=' + student_folder.string()});
  std::ranges::move(command_for(call), std::back_inserter(request.command));
  return request;
}

ProcessResult Sandbox::run(const ScriptCall& call) {
  const ScratchFolder temporary;
  ProcessResult result = supervisors_.run(request_for(call, temporary.path()), call.interrupt);
  if (plan_.isolation == Isolation::Bubblewrap && is_bubblewraps_own(result, bwrap_)) {
    throw std::runtime_error("bwrap " + with_cause(result));
  }
  return result;
}

ProcessResult Sandbox::try_script(const std::string& script, const Tools& tools) {
  const ScratchFolder scratch;
  return run({script, tools, scratch.path(), {}, {}, {.seconds = 30}, nullptr});
}

std::string Sandbox::trouble_with(const std::string& tool) {
  const std::scoped_lock lock(mutex_);
  if (troubles_.contains(tool)) return troubles_.at(tool);
  std::string trouble = installation_of(tool).trouble;
  // The trial needs /bin/sh. On Windows, a tool that does not start fails the build instead.
  if (trouble.empty() && !kOnWindows) {
    const ProcessResult trial = try_script(
        fmt::format("{0} --version || {0} -version || {0} version", shell_word(tool)), {tool});
    if (trial.ending != Ending::Succeeded) {
      trouble = plan_.isolation == Isolation::Bubblewrap
                    ? "is at " + installation_of(tool).program.string() +
                          ", but does not start in the sandbox; name its installation with "
                          "--sandbox-show"
                    : "does not start: it " + with_cause(trial);
    }
  }
  return troubles_[tool] = trouble;
}

std::string Sandbox::state_of(const Tools& tools) {
  Paths places{"/usr/bin", "/usr/include", "/usr/local/bin", "/usr/local/include"};
  for (const std::string& tool : tools) {
    const Installation& installation = installation_of(tool);
    places.push_back(installation.program);
    places.insert(places.end(), installation.module_folders.begin(),
                  installation.module_folders.end());
  }
  std::string state;
  for (const fs::path& place : places) {
    std::error_code absent;
    const auto changed = fs::last_write_time(place, absent).time_since_epoch().count();
    state += fmt::format("{} {}\n", place.string(), static_cast<std::int64_t>(changed));
  }
  return state;
}

}  // namespace sightline::grader
