#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/base/budget.hpp"

namespace sightline::lizards {

/// One thread's share of a round. Returns false when it has nothing more to do in this round.
using Job = std::function<bool(Budget&)>;

/// Work that runs in fork-join rounds. It starts no threads itself: the driver runs the jobs.
class ForkJoin {
 public:
  virtual ~ForkJoin() = default;

  virtual bool finished() const = 0;

  /// Up to `threads` jobs that may run at the same time.
  virtual std::vector<Job> fork_jobs(std::size_t threads) = 0;

  /// Takes in what the jobs did, once they have all stopped. `work` is what the first one spent.
  virtual void join_jobs(std::int64_t work) = 0;
};

}  // namespace sightline::lizards
