#pragma once

// The one loop that runs pausable work, and the clock that stops it.

#include <atomic>
#include <chrono>
#include <functional>

#include "core/base/work.hpp"

namespace sightline {

/// How long a run may take, how many threads it may use, and a flag that stops it early.
struct RunControl {
  /// The default is just under the 300 s at which the course that set the lizard task ends a run.
  double time_limit_seconds = 280;
  int threads = 1;
  /// The run stops once this flag is true. A signal handler may set it. May be null.
  const std::atomic<bool>* interrupt = nullptr;

  bool interrupted() const { return interrupt != nullptr && interrupt->load(); }

  /// The limit that ends a run which has taken `seconds` so far, if any does.
  work::Limit limit_after(double seconds) const {
    if (interrupted()) return work::Limit::Interrupt;
    return seconds >= time_limit_seconds ? work::Limit::Time : work::Limit::None;
  }
};

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

namespace work {

/// A function that goes on with a pausable search or count until the budget is spent (work.hpp).
using Advance = std::function<Status(Budget&)>;

/// Advances the work by a fraction of a millisecond at a time, and at least once, until it ends or
/// `must_pause` is true. Returns its last status.
Status run(const Advance& advance, const std::function<bool()>& must_pause);

/// Runs the work on this thread until it ends by itself, which returns `Limit::None`, or until
/// `control` stops it. If memory runs out, the work is left partway through a step, and must not be
/// advanced again.
Limit run_within(const RunControl& control, const Advance& advance);

}  // namespace work

}  // namespace sightline
