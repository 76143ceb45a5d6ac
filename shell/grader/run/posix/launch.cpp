#include "shell/grader/run/posix/launch.hpp"

#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef SIGHTLINE_SECCOMP
#include <seccomp.h>
#endif

#include <algorithm>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <system_error>

#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/io.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/io.hpp>
namespace process = boost::process;
#endif

#include "core/base/limits.hpp"

namespace sightline::grader {
namespace {

/// The id of the user nobody, and of its group, which own no files.
constexpr uid_t kNobody = 65534;

void set_limit(int resource, rlim_t most) {
  const rlimit limit{most, most};
  setrlimit(resource, &limit);
}

/// Installs a seccomp filter that lets this process open no network socket, and returns whether it
/// could. Unix sockets are allowed, since Python's multiprocessing needs them.
bool forbid_network() {
#ifdef SIGHTLINE_SECCOMP
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  const scmp_arg_cmp not_local{.arg = 0, .op = SCMP_CMP_NE, .datum_a = AF_UNIX, .datum_b = 0};
  return filter != nullptr &&
         seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket), 1, &not_local) ==
             0 &&
         // io_uring is forbidden too, since it can open a socket without calling socket().
         seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(io_uring_setup), 0,
                                nullptr) == 0 &&
         seccomp_load(filter) == 0;
#else
  errno = ENOSYS;
  return false;
#endif
}

void give_to_nobody(const std::filesystem::path& folder) {
  const auto give = [](const std::filesystem::path& path) {
    if (lchown(path.c_str(), kNobody, kNobody) == 0) return;
    throw std::system_error(errno, std::generic_category(), "cannot hand over " + path.string());
  };
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) give(entry);
  give(folder);
}

/// Runs in the new process before `exec`, and sets its limits, user and folder. Returns false, with
/// `errno` set, if the command must not be run.
bool prepare(const ProcessRequest& request, int priority) {
  setsid();
  setpriority(PRIO_PROCESS, 0, priority);
  for (int number = 1; number < NSIG; ++number) static_cast<void>(signal(number, SIG_DFL));
  const RunLimits& limits = request.limits;
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_CPU, static_cast<rlim_t>(std::ceil(limits.kill_after_seconds())) + 1);
  // The largest file is one byte over the limit, so that a file that was cut off can be told from
  // one that just fits.
  set_limit(RLIMIT_FSIZE,
            std::min<rlim_t>(limits.disk_megabytes * kMegabyte, kProgramLimits.file_bytes) + 1);
#ifdef __linux__
  // If the machine runs out of memory, the kernel is to kill this command, and not the grader.
  if (const Descriptor score(open("/proc/self/oom_score_adj", O_WRONLY)); score.number() >= 0) {
    [[maybe_unused]] const ssize_t written = write(score.number(), "1000", 4);
  }
#endif
  if (request.confined && (setgroups(0, nullptr) != 0 || setgid(kNobody) != 0 ||
                           setuid(kNobody) != 0 || !forbid_network())) {
    return false;
  }
#ifdef __linux__
  // Kills the command if its supervisor dies. It comes after setuid, which would clear it.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  return chdir(request.working_folder.c_str()) == 0;
}

/// A copy of the pipe's reading end, which no later command inherits.
Descriptor reading_end(const process::pipe& pipe) {
  return Descriptor(fcntl(pipe.native_source(), F_DUPFD_CLOEXEC, 0));
}

}  // namespace

Launched launch(const ProcessRequest& request, int priority) {
  if (request.confined) std::ranges::for_each(request.quota_folders, give_to_nobody);
  process::environment environment;
  if (request.inherits_variables)
    environment = process::environment(boost::this_process::environment());
  for (const std::string& variable : request.variables) {
    const std::size_t equals = variable.find('=');
    environment.set(variable.substr(0, equals), variable.substr(equals + 1));
  }
  process::pipe output;
  process::pipe errors;
  const auto set_up = [&](auto& executor) {
    if (prepare(request, priority)) return;
    executor.set_error(std::error_code(errno, std::generic_category()), "cannot prepare it");
    _exit(EXIT_FAILURE);
  };
  process::child child(
      process::exe = request.command.front(),
      process::args = std::vector(request.command.begin() + 1, request.command.end()), environment,
      process::std_out > output, process::std_err > errors,
      process::extend::on_exec_setup = set_up);
  child.detach();
  return {child.id(), reading_end(output), reading_end(errors)};
}

}  // namespace sightline::grader
