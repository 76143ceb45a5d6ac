#include "core/base/run.hpp"

#include <new>

namespace sightline::work {

Status run(const Advance& advance, const std::function<bool()>& must_pause) {
  /// The work between two calls of `must_pause`, in units of `Budget`, each a few nanoseconds.
  constexpr std::int64_t kSlice = 50'000;
  for (;;) {
    Budget slice(kSlice);
    const Status status = advance(slice);
    if (status != Status::Running || must_pause()) return status;
  }
}

Limit run_within(const RunControl& control, const Advance& advance) {
  const Stopwatch stopwatch;
  Limit limit = Limit::None;
  const auto is_stopped = [&] {
    limit = control.limit_after(stopwatch.seconds());
    return limit != Limit::None;
  };
  try {
    if (!is_stopped()) run(advance, is_stopped);
  } catch (const std::bad_alloc&) {
    return Limit::Memory;
  }
  return limit;
}

}  // namespace sightline::work
