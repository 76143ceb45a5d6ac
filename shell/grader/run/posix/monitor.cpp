#include "shell/grader/run/posix/monitor.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <optional>

#include "core/base/limits.hpp"
#include "core/base/run.hpp"
#include "shell/grader/run/monitoring.hpp"
#include "shell/grader/run/posix/launch.hpp"
#include "shell/grader/run/posix/process_tree.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using Ending = ProcessResult::Ending;

/// The time between two measurements of a run, in milliseconds.
constexpr int kSamplePeriod = 20;
/// A run is ended once it has lasted this many times the time that it may spend asleep
/// (`RunLimits::sleep_seconds`), even if a busy machine has kept it from using its processor time.
constexpr double kClockFactor = 20;

/// The writing end of `Monitor::child_ended_`. A signal handler can reach nothing but globals.
int child_ended_pipe = -1;

void on_child_ended(int /*signal*/) {
  const int interrupted_errno = errno;
  [[maybe_unused]] const ssize_t written = write(child_ended_pipe, "", 1);
  errno = interrupted_errno;
}

/// A pipe from the command, of which the start and the end are kept.
class Stream {
 public:
  Stream(Descriptor pipe, std::size_t kept) : pipe_(std::move(pipe)), kept_(kept) {
    fcntl(pipe_.number(), F_SETFL, O_NONBLOCK);
  }

  int number() const { return pipe_.number(); }
  std::string text() const { return kept_.text(); }

  /// Reads what the pipe holds, without waiting. One call empties a pipe of the usual 64 KB.
  void take() {
    std::array<char, 1 << 16> block;
    const ssize_t size = read(pipe_.number(), block.data(), block.size());
    if (size == 0) pipe_ = Descriptor();
    if (size > 0) kept_.append({block.data(), static_cast<std::size_t>(size)});
  }

 private:
  Descriptor pipe_;
  KeptText kept_;
};

double seconds_of(const timeval& time) {
  return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6);
}

std::uint64_t peak_bytes(const rusage& usage) {
#ifdef __APPLE__
  return usage.ru_maxrss;
#else
  return static_cast<std::uint64_t>(usage.ru_maxrss) << 10;
#endif
}

/// The room that the files under `folders` take on the disk.
std::uint64_t bytes_in(const std::vector<std::string>& folders) {
  // The bytes in each of the blocks that `stat` counts in `st_blocks`.
  constexpr std::uint64_t kBlockBytes = 512;
  std::uint64_t bytes = 0;
  for (const std::string& folder : folders) {
    std::error_code error;
    fs::recursive_directory_iterator at(folder, fs::directory_options::skip_permission_denied,
                                        error);
    for (; !error && at != end(at); at.increment(error)) {
      struct stat file{};
      if (lstat(at->path().c_str(), &file) != 0) continue;
      bytes += std::max(kLeastFileBytes, file.st_blocks * kBlockBytes);
    }
  }
  return bytes;
}

/// One command, from its start to the end of its last process.
class MonitoredRun {
 public:
  MonitoredRun(const ProcessRequest& request, int priority, int grader, int child_ended)
      : request_(request),
        bytes_at_start_(bytes_in(request.quota_folders)),
        grader_(grader),
        child_ended_(child_ended),
        launched_(launch(request, priority)),
        output_(std::move(launched_.output), KeptText::kOfOutput),
        errors_(std::move(launched_.errors), KeptText::kOfErrors) {}

  ProcessResult finish() {
    std::optional<ProcessResult> stopped;
    for (double sampled_at = 0; !stopped && !leader_has_ended();) {
      if (!listen()) stopped = ended_by(Ending::Interrupted, "was interrupted");
      const double now = clock_.seconds();
      if (stopped || (now - sampled_at) * 1000 < kSamplePeriod) continue;
      stopped = measure(now - sampled_at);
      sampled_at = clock_.seconds();
    }
    const int status = end_all();
    ProcessResult result = stopped ? *stopped : judge_exit(status);
    output_.take();
    errors_.take();
    result.seconds = seconds();
    result.output = output_.text();
    result.errors = errors_.text();
    return result;
  }

 private:
  double seconds() const { return std::max(sampled_seconds_, ended_seconds_); }

  /// Waits up to `kSamplePeriod` milliseconds for output or for a child to end, and reads any
  /// output. Returns false if the grader has asked for the run to be interrupted.
  bool listen() {
    std::array<pollfd, 4> files{{{grader_, POLLIN, 0},
                                 {child_ended_, POLLIN, 0},
                                 {output_.number(), POLLIN, 0},
                                 {errors_.number(), POLLIN, 0}}};
    if (poll(files.data(), files.size(), kSamplePeriod) <= 0) return true;
    if (files[1].revents != 0) wait_for_a_child(0);
    if (files[2].revents != 0) output_.take();
    if (files[3].revents != 0) errors_.take();
    return files[0].revents == 0;
  }

  void wait_for_a_child(int milliseconds) const {
    pollfd pipe{child_ended_, POLLIN, 0};
    poll(&pipe, 1, milliseconds);
    std::array<char, 256> bytes;
    [[maybe_unused]] const ssize_t taken = read(child_ended_, bytes.data(), bytes.size());
  }

  /// As `waitpid`, but adds what the child used to the run's totals.
  pid_t collect(pid_t child, int options, int* status = nullptr) {
    rusage usage{};
    const pid_t ended = wait4(child, status, options, &usage);
    ended_seconds_ += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    peak_bytes_ = std::max(peak_bytes_, peak_bytes(usage));
    return ended;
  }

  /// Whether the command's first process has ended. It reaps any other child that has ended, but
  /// leaves the first for `end_all`, so that its id, which is also its process group's, cannot pass
  /// to an unrelated process before the group is killed.
  bool leader_has_ended() {
    while (true) {
      siginfo_t ended{};
      if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0) return true;
      if (ended.si_pid == 0 || ended.si_pid == launched_.leader) return ended.si_pid != 0;
      collect(ended.si_pid, 0);
    }
  }

  /// Kills and waits for every process of the run. Returns the wait status of its first process.
  int end_all() {
    int status = 0;
    kill(-launched_.leader, SIGKILL);
    collect(launched_.leader, 0, &status);
    // Killing the process group usually ends every process, so /proc is searched for others only if
    // some child is still alive after `kSamplePeriod` milliseconds.
    const Stopwatch waited;
    for (pid_t ended = 0; (ended = collect(-1, WNOHANG)) >= 0;) {
      if (ended > 0) continue;
      if (waited.seconds() * 1000 >= kSamplePeriod) tree_.kill_all();
      wait_for_a_child(kSamplePeriod);
    }
    return status;
  }

  /// Measures the run, and returns its result if it is over a limit. `elapsed` is the number of
  /// seconds since the last call.
  std::optional<ProcessResult> measure(double elapsed) {
    const RunLimits& limits = request_.limits;
    const ProcessTree::Sample sample = tree_.sample();
    sampled_seconds_ = std::max(sampled_seconds_, ended_seconds_ + sample.seconds);
    if (!sample.is_awake) slept_seconds_ += elapsed;
    if (sample.threads > limits.processes) return over_processes(limits);
    if (clock_.seconds() > kClockFactor * limits.sleep_seconds()) {
      return ended_by(Ending::Starved, "the machine was too busy to give it its processor time");
    }
    if (slept_seconds_ > limits.sleep_seconds()) return over_sleep(limits);
    // Memory must be over the limit in two measurements in a row, since a page is counted more than
    // once if a process forks during a measurement.
    const std::uint64_t most_bytes = limits.memory_megabytes * kMegabyte;
    const bool was_over = std::exchange(over_memory_, sample.resident_bytes > most_bytes &&
                                                          tree_.proportional_bytes() > most_bytes);
    return over_a_limit(was_over && over_memory_, tree_.unlinked_bytes(),
                        limits.kill_after_seconds());
  }

  /// The run's result if it is over its limit of memory, disk or processor time, and otherwise
  /// nothing. These limits are checked both during the run and after it.
  std::optional<ProcessResult> over_a_limit(bool is_over_memory, std::uint64_t unlinked_bytes,
                                            double most_seconds) const {
    const RunLimits& limits = request_.limits;
    if (is_over_memory) return over_memory(limits);
    if (bytes_in(request_.quota_folders) + unlinked_bytes >
        bytes_at_start_ + (limits.disk_megabytes * kMegabyte)) {
      return over_disk(limits);
    }
    if (seconds() <= most_seconds) return std::nullopt;
    return over_processor_time(limits);
  }

  ProcessResult judge_exit(int status) const {
    // The kernel's record of peak memory catches a peak between two measurements. A child's record
    // starts at the size of the process that forked it, so only a peak above this process's counts.
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    const std::uint64_t most_bytes = request_.limits.memory_megabytes * kMegabyte;
    if (auto over = over_a_limit(peak_bytes_ > std::max(most_bytes, peak_bytes(own)), 0,
                                 request_.limits.seconds)) {
      over->was_just_late = over->ending == Ending::TimedOut && status == 0;
      return *over;
    }
    if (status == 0) return {};
    // A shell reports that signal N ended its child as the exit status 128 + N.
    constexpr int kSignalled = 128;
    // The highest signal that an exit status is read as. Higher signals are real-time ones, so such
    // a status is more likely one that the program chose.
    constexpr int kLastClassicSignal = 31;
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : kSignalled + WTERMSIG(status);
    const int signal = code - kSignalled;
    ProcessResult result = ended_by(
        Ending::Failed, signal > 0 && signal <= kLastClassicSignal
                            ? fmt::format("was ended by signal {} ({})", signal, strsignal(signal))
                            : fmt::format("ended with exit status {}", code));
    result.status = code;
    return result;
  }

  const ProcessRequest& request_;
  std::uint64_t bytes_at_start_;
  int grader_;
  int child_ended_;
  Launched launched_;
  Stream output_;
  Stream errors_;
  Stopwatch clock_;
  ProcessTree tree_;
  double ended_seconds_ = 0;  ///< The processor time of the children that have been waited for.
  /// The processor time of all the run's processes, living or ended, at the last measurement.
  double sampled_seconds_ = 0;
  /// Time on the clock in which none of the run's processes was ready to run.
  double slept_seconds_ = 0;
  std::uint64_t peak_bytes_ = 0;  ///< The most memory that any one ended process had.
  bool over_memory_ = false;      ///< Whether the last measurement was over the limit of memory.
};

}  // namespace

Monitor::Monitor(int grader) : grader_(grader), usual_priority_(getpriority(PRIO_PROCESS, 0)) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  // The supervisor raises its own priority, if it is allowed to, so that a run with a crowd of
  // processes cannot starve it of the time to end that run.
  constexpr int kHighestPriority = -20;
  setpriority(PRIO_PROCESS, 0, kHighestPriority);

  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category());
  for (const int end : ends) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(end, F_SETFL, O_NONBLOCK);
  }
  child_ended_ = Descriptor(ends[0]);
  child_ended_pipe = ends[1];
  struct sigaction action{};
  action.sa_handler = on_child_ended;
  action.sa_flags = SA_RESTART | SA_NOCLDSTOP;
  sigaction(SIGCHLD, &action, nullptr);
}

ProcessResult Monitor::run(const ProcessRequest& request) const {
  try {
    return MonitoredRun(request, usual_priority_, grader_, child_ended_.number()).finish();
  } catch (const std::exception& error) {
    ProcessResult result;
    result.ending = Ending::NotStarted;
    result.reason = error.what();
    return result;
  }
}

}  // namespace sightline::grader
