#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/base/budget.hpp"

namespace sightline::lizards {

/// One hand's share of a round. Returns false when it has nothing more to do in this round.
using Job = std::function<bool(Budget&)>;

/// Work that can be shared out in rounds. It knows nothing of threads: the driver runs the jobs.
class Teamwork {
 public:
  virtual ~Teamwork() = default;

  virtual bool finished() const = 0;

  /// Up to `hands` jobs that may run at the same time.
  virtual std::vector<Job> deal(std::size_t hands) = 0;

  /// Takes in what the jobs did, once they have all stopped. `work` is what the first one spent.
  virtual void gather(std::int64_t work) = 0;
};

}  // namespace sightline::lizards
