#pragma once

#include <atomic>
#include <chrono>

namespace sightline {

/// What may end a run from outside. Only drivers look at it; the searches know no clock.
struct RunControl {
  double time_limit_seconds = 280;
  int threads = 1;
  const std::atomic<bool>* interrupt = nullptr;  ///< Safe to set from a signal handler.

  bool interrupted() const { return interrupt != nullptr && interrupt->load(); }
};

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace sightline
