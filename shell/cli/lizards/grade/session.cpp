#ifndef _WIN32

#include "shell/cli/lizards/grade/session.hpp"

#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "core/base/limits.hpp"
#include "core/base/text_reader.hpp"
#include "shell/cli/common/files.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace sightline::cli {
namespace {

constexpr std::size_t kErrorsKept = 4096;
constexpr int kCannotStart = 126;
constexpr int kMostOpenFiles = 1024;

[[noreturn]] void fail(int error) {
  throw std::system_error(error, std::generic_category(), "cannot start a process");
}

/// As `execve` takes them, which changes none.
std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_of(const ProcessRequest& request) {
  std::vector<std::string> environment = request.variables;
  for (char** entry = environ; request.inherits && *entry != nullptr; ++entry) {
    const std::string_view ours = *entry;
    const auto replaces = [&](const std::string& variable) {
      return variable.starts_with(ours.substr(0, ours.find('=') + 1));
    };
    if (std::ranges::none_of(request.variables, replaces)) environment.emplace_back(ours);
  }
  return environment;
}

void set_limit(int resource, rlim_t most) {
  const rlimit limit{most, most};
  setrlimit(resource, &limit);
}

/// Between fork and exec, where another thread may have held a lock: system calls only.
[[noreturn]] void become(const ProcessRequest& request, int errors, char* const* command,
                         char* const* environment) {
  setsid();
  if (request.as_nobody &&
      (setgroups(0, nullptr) != 0 || setgid(kNobody) != 0 || setuid(kNobody) != 0)) {
    _exit(kCannotStart);
  }
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  static_cast<void>(signal(SIGXFSZ, SIG_DFL));
  set_limit(RLIMIT_CORE, 0);
  if (request.limits.file_bytes) set_limit(RLIMIT_FSIZE, *request.limits.file_bytes);
  const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  if (dup2(errors, STDERR_FILENO) >= 0 && dup2(nothing, STDIN_FILENO) >= 0 &&
      dup2(nothing, STDOUT_FILENO) >= 0 && chdir(request.working_folder.c_str()) == 0) {
    // Another thread may have a classmate's file open.
    for (int file = STDERR_FILENO + 1; !request.inherits && file < kMostOpenFiles; ++file) {
      fcntl(file, F_SETFD, FD_CLOEXEC);
    }
    execve(request.command.front().c_str(), command, environment);
  }
  _exit(kCannotStart);
}

std::vector<pid_t> members_of(pid_t session) {
  std::vector<pid_t> members;
  std::error_code error;
  for (std::filesystem::directory_iterator at("/proc", error); !error && at != end(at);
       at.increment(error)) {
    const auto process =
        static_cast<pid_t>(whole_number(at->path().filename().native()).value_or(0));
    if (process > 0 && getsid(process) == session) members.push_back(process);
  }
  return members;
}

std::uint64_t resident_bytes_of(pid_t process) {
  const auto sizes = read_bytes("/proc/" + std::to_string(process) + "/statm", kMegabyte);
  if (!sizes.value) return 0;
  CellReader pages(*sizes.value);
  pages.next();  // The address space comes first.
  return whole_number(pages.next()).value_or(0) * static_cast<std::uint64_t>(getpagesize());
}

}  // namespace

Session::Session(const ProcessRequest& request) {
  const std::vector<std::string> variables = environment_of(request);
  const std::vector<char*> environment = pointers_to(variables);
  std::vector<std::string> words = request.command;
  words.front() = std::filesystem::path(words.front()).filename();  // For its own messages.
  const std::vector<char*> command = pointers_to(words);

  // Or another thread's child could inherit this pipe before it is marked to be closed.
  const std::scoped_lock lock(starting_processes());
  static_cast<void>(signal(SIGCHLD, SIG_DFL));  // If it came ignored, exit statuses would be lost.
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  leader_ = fork();
  if (leader_ == 0) become(request, ends[1], command.data(), environment.data());
  const int error = errno;
  close(ends[1]);
  if (leader_ < 0) {
    close(ends[0]);
    fail(error);
  }
  error_pipe_ = ends[0];
}

Session::~Session() {
  if (leader_ > 0) end();
  if (error_pipe_ >= 0) close(error_pipe_);
}

bool Session::leader_has_ended() const {
  // It is left unreaped, so that its number cannot pass to a stranger before `end` has used it.
  siginfo_t info{};
  return waitid(P_PID, leader_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

std::uint64_t Session::resident_bytes() const {
  std::uint64_t bytes = 0;
  for (const pid_t member : members_of(leader_)) bytes += resident_bytes_of(member);
  return bytes;
}

bool Session::listen(std::chrono::milliseconds patience) {
  if (error_pipe_ < 0) {
    // The pipe's end usually means that the leader is about to end too.
    std::this_thread::sleep_for(std::min(patience, std::chrono::milliseconds(1)));
    return false;
  }
  pollfd waiting{.fd = error_pipe_, .events = POLLIN, .revents = 0};
  if (poll(&waiting, 1, static_cast<int>(patience.count())) <= 0) return false;
  std::array<char, 16 * kErrorsKept> buffer{};
  const ssize_t size = read(error_pipe_, buffer.data(), buffer.size());
  if (size == 0) close(std::exchange(error_pipe_, -1));
  if (size <= 0) return false;
  (first_errors_.size() < kErrorsKept ? first_errors_ : last_errors_).append(buffer.data(), size);
  if (last_errors_.size() > kErrorsKept) last_errors_.erase(0, last_errors_.size() - kErrorsKept);
  return true;
}

Session::Exit Session::end() {
  kill(leader_, SIGKILL);  // It may be too young to have a group.
  kill(-leader_, SIGKILL);
  // Until a pass meets nobody new: a member may have forked during the last one.
  std::vector<pid_t> killed{leader_};
  for (std::size_t before = 0; std::exchange(before, killed.size()) < killed.size();) {
    for (const pid_t member : members_of(leader_)) {
      if (std::ranges::find(killed, member) != killed.end()) continue;
      kill(member, SIGKILL);
      killed.push_back(member);
    }
  }
  Exit exit;
  while (wait4(leader_, &exit.status, 0, &exit.usage) < 0 && errno == EINTR) {
  }
  leader_ = -1;
  return exit;
}

}  // namespace sightline::cli

#endif
