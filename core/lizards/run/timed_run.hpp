#pragma once

// Keeps a run to its time limit even while the run cannot pause.
//
// A search pauses every fraction of a millisecond, but on a large nursery some steps cannot:
// cutting 10,000 x 10,000 into segments takes seconds. So such a run has a thread of its own, and
// the caller only keeps the time. A run that is late in stopping is left behind, to end at its next
// pause.

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

#include "core/lizards/run/driver.hpp"

namespace sightline::lizards {

/// Threads run for this many seconds before their results are combined, and a caller that only
/// keeps the time looks at the clock this often.
inline constexpr double kRoundSeconds = 0.02;
/// The seconds between two calls of a `ProgressReport`.
inline constexpr double kSecondsBetweenReports = 0.2;
/// On a nursery with up to this many cells every step is short, so the run needs no thread of its
/// own.
inline constexpr std::uint64_t kMostCellsOnCallersThread = 10'000;
/// After its limit, a run on its own thread gets this many seconds to stop before it is left
/// behind.
inline constexpr double kSecondsOfGrace = 0.03;

/// The clock of one run, with its limits and its progress reports.
class Deadline {
 public:
  Deadline(const RunControl& control, ProgressReport report)
      : control_(control), report_(std::move(report)) {}

  /// A copy of this clock for the thread of a `TimedRun`. The copy is interrupted through
  /// `interrupt`, and calls `report` at every pause.
  Deadline relayed(const std::atomic<bool>& interrupt, ProgressReport report) const {
    Deadline copy = *this;
    copy.control_.interrupt = &interrupt;
    copy.report_ = std::move(report);
    copy.seconds_between_reports_ = 0;
    return copy;
  }

  double seconds() const { return stopwatch_.seconds(); }
  bool interrupted() const { return control_.interrupted(); }
  work::Limit limit() const { return control_.limit_after(seconds()); }
  bool reached() const { return limit() != work::Limit::None; }
  void drop_time_limit() { control_.time_limit_seconds = std::numeric_limits<double>::infinity(); }

  template <typename Measure>
  void report_if_due(Measure measure) {
    if (!report_ || seconds() < reported_ + seconds_between_reports_) return;
    Progress progress = measure();
    progress.seconds = reported_ = seconds();
    report_(progress);
  }

 private:
  RunControl control_;
  ProgressReport report_;
  Stopwatch stopwatch_;
  double seconds_between_reports_ = kSecondsBetweenReports;
  double reported_ = 0;
};

inline bool needs_own_thread([[maybe_unused]] const Nursery& nursery) {
#ifdef __EMSCRIPTEN__
  return false;  // The page ends a late worker itself.
#else
  return nursery.cells().size() > kMostCellsOnCallersThread;
#endif
}

/// Starts `run(task, deadline)` at once. The run may outlive this object, so it must own all that
/// it uses.
template <typename Result>
class TimedRun {
 public:
  TimedRun(const Deadline& deadline, SharedTask task,
           std::function<Result(const SharedTask&, Deadline&)> run)
      : deadline_(deadline) {
    const bool apart = needs_own_thread(task->nursery);
    // Shared, so that the job is still here if its thread cannot start.
    const auto job = std::make_shared<std::packaged_task<Result(Deadline)>>(
        [task = std::move(task), run = std::move(run)](Deadline own) { return run(task, own); });
    result_ = job->get_future();
    if (!apart) {
      (*job)(deadline);
      return;
    }
    shared_->interrupt = deadline.interrupted();
    const auto publish = [shared = shared_](const Progress& progress) {
      const std::scoped_lock lock(shared->mutex);
      shared->progress = progress;
    };
    try {
      std::thread([job, own = deadline.relayed(shared_->interrupt, publish)] {
        (*job)(own);
      }).detach();
    } catch (const std::system_error&) {
      (*job)(deadline);  // The system has no thread to give, so a long step may overrun the limit.
    }
  }
  TimedRun(const TimedRun&) = delete;
  TimedRun& operator=(const TimedRun&) = delete;
  /// A run that nobody waits for ends at its next pause.
  ~TimedRun() { shared_->interrupt = true; }

  /// Waits for the run. If it is late in stopping, `give_up(last progress, limit)` gives the result
  /// in its place. If that returns nothing, because the run has something that must not be lost,
  /// the wait goes on.
  template <typename GiveUp>
  Result result(GiveUp give_up) {
    while (!ends_within(kRoundSeconds) && !deadline_.reached()) {
      deadline_.report_if_due([this] { return progress(); });
    }
    shared_->interrupt = deadline_.interrupted();
    std::optional<Result> result;
    if (!ends_within(kSecondsOfGrace)) result = give_up(progress(), deadline_.limit());
    if (!result) result = result_.get();
    result->seconds = deadline_.seconds();
    return std::move(*result);
  }

 private:
  struct Shared {
    std::atomic<bool> interrupt = false;
    std::mutex mutex;
    Progress progress;
  };

  bool ends_within(double seconds) const {
    return result_.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready;
  }
  Progress progress() const {
    const std::scoped_lock lock(shared_->mutex);
    return shared_->progress;
  }

  Deadline deadline_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  std::future<Result> result_;
};

}  // namespace sightline::lizards
