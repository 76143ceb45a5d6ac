// Windows needs no process to supervise a run, since a Job Object holds all of the run's processes
// and ends them if this program dies. The thread that asks for a run watches it.

#include "shell/grader/run/supervisors.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <utility>

#include "core/base/limits.hpp"
#include "core/base/run.hpp"
#include "shell/grader/run/monitoring.hpp"
#include "shell/grader/run/windows/launch.hpp"
#include "shell/grader/run/windows_commands.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using Ending = ProcessResult::Ending;

/// The time between two readings of a run's output, in milliseconds.
constexpr DWORD kReadingPeriod = 10;
/// The time between two measurements of a run, in seconds. It spans a few of the 16 ms ticks by
/// which Windows counts processor time, so a run whose time has not grown in it is asleep.
constexpr double kSecondsBetweenSamples = 0.05;

/// Moves what `pipe` holds now to `text`, without waiting.
void read_waiting_bytes(const Handle& pipe, KeptText& text) {
  DWORD waiting = 0;
  if (!PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &waiting, nullptr)) return;
  std::array<char, 1 << 14> block;
  for (DWORD size = 0; waiting > 0; waiting -= size) {
    const DWORD wanted = std::min<DWORD>(waiting, block.size());
    if (!ReadFile(pipe.get(), block.data(), wanted, &size, nullptr)) return;
    text.append({block.data(), size});
  }
}

/// The size of a file, or 0 if it is gone. The file is opened, since its folder's record of its
/// size may lag while it is being written.
std::uint64_t present_size(const fs::path& path) {
  constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE opened = CreateFileW(path.c_str(), 0, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr);
  if (opened == INVALID_HANDLE_VALUE) return 0;
  const Handle file(opened);
  LARGE_INTEGER size{};
  return GetFileSizeEx(file.get(), &size) ? size.QuadPart : 0;
}

std::uint64_t bytes_in(const std::vector<std::string>& folders) {
  std::uint64_t bytes = 0;
  for (const std::string& folder : folders) {
    std::error_code error;
    for (fs::recursive_directory_iterator at(folder, error); !error && at != end(at);
         at.increment(error)) {
      bytes += std::max(kLeastFileBytes, present_size(at->path()));
    }
  }
  return bytes;
}

/// One command, from its start to the end of its last process.
class MonitoredRun {
 public:
  explicit MonitoredRun(const ProcessRequest& request)
      : request_(request),
        bytes_at_start_(bytes_in(request.quota_folders)),
        launched_(launch(request, job_)) {}

  ProcessResult finish(const std::atomic<bool>* interrupt) {
    std::optional<ProcessResult> stopped;
    for (Stopwatch since_sample; !stopped && !leader_ends_within(kReadingPeriod);) {
      read_output();
      if (interrupt != nullptr && *interrupt) {
        stopped = ended_by(Ending::Interrupted, "was interrupted");
      } else if (since_sample.seconds() >= kSecondsBetweenSamples) {
        stopped = measure(std::exchange(since_sample, {}).seconds());
      }
    }
    job_.end_all();
    read_output();
    seconds_ = job_.seconds();
    ProcessResult result = stopped ? *stopped : judge_exit();
    result.seconds = seconds_;
    result.output = output_.text();
    result.errors = errors_.text();
    return result;
  }

 private:
  bool leader_ends_within(DWORD milliseconds) const {
    return WaitForSingleObject(launched_.process.get(), milliseconds) != WAIT_TIMEOUT;
  }

  void read_output() {
    read_waiting_bytes(launched_.output, output_);
    read_waiting_bytes(launched_.errors, errors_);
  }

  bool wrote_too_much() const {
    return bytes_in(request_.quota_folders) >
           bytes_at_start_ + (request_.limits.disk_megabytes * kMegabyte);
  }

  /// Measures the run, and returns its result if it is over a limit. `elapsed` is the number of
  /// seconds since the last call.
  std::optional<ProcessResult> measure(double elapsed) {
    const RunLimits& limits = request_.limits;
    const Job::Sample sample = job_.sample();
    const double seconds_before = std::exchange(seconds_, job_.seconds());
    if (seconds_ <= seconds_before) slept_seconds_ += elapsed;
    if (sample.threads > limits.processes) return over_processes(limits);
    if (slept_seconds_ > limits.sleep_seconds()) return over_sleep(limits);
    if (sample.resident_bytes > limits.memory_megabytes * kMegabyte) return over_memory(limits);
    if (wrote_too_much()) return over_disk(limits);
    if (seconds_ > limits.kill_after_seconds()) return over_processor_time(limits);
    return std::nullopt;
  }

  ProcessResult judge_exit() const {
    DWORD status = 0;
    check_call(GetExitCodeProcess(launched_.process.get(), &status));
    if (wrote_too_much()) return over_disk(request_.limits);
    if (seconds_ > request_.limits.seconds) {
      ProcessResult late = over_processor_time(request_.limits);
      late.was_just_late = status == 0;
      return late;
    }
    if (status == 0) return {};
    ProcessResult result = ended_by(Ending::Failed, windows_exit_in_words(status));
    result.status = static_cast<int>(status);
    return result;
  }

  const ProcessRequest& request_;
  std::uint64_t bytes_at_start_;
  Job job_;
  Launched launched_;
  KeptText output_{KeptText::kOfOutput};
  KeptText errors_{KeptText::kOfErrors};
  double seconds_ = 0;        ///< The run's processor time at the last measurement.
  double slept_seconds_ = 0;  ///< Time on the clock in which the run used no processor time.
};

}  // namespace

struct Supervisors::Pool {};

Supervisors::Supervisors(int /*jobs*/) {
  // Commands inherit this, so that one which crashes or lacks a DLL ends without a dialog box.
  SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX |
               SEM_NOOPENFILEERRORBOX);
}

Supervisors::~Supervisors() = default;

ProcessResult Supervisors::run(const ProcessRequest& request, const std::atomic<bool>* interrupt) {
  try {
    return MonitoredRun(request).finish(interrupt);
  } catch (const std::system_error& error) {
    throw std::runtime_error("cannot run " + request.command.front() + ": " + error.what());
  }
}

}  // namespace sightline::grader
