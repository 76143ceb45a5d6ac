#pragma once

#include <memory>

#include "core/base/work.hpp"
#include "core/lizards/search/outcome.hpp"

namespace sightline::lizards {

class UpperBoundSearch;

/// Solves maximum independent set from both sides: annealing, the breakout method and beam search
/// raise the incumbent and branch and bound lowers the upper bound, until they meet. Any given
/// lizards must be safe from each other.
class Maximiser {
 public:
  Maximiser(Nursery nursery, const SearchOptions& options);
  /// Only the nursery of `task` is used.
  Maximiser(SharedTask task, const SearchOptions& options);
  Maximiser(Maximiser&& other) noexcept;
  Maximiser& operator=(Maximiser&& other) noexcept;
  ~Maximiser();

  /// Ends as Solved once the maximum is proved, or as Unknown if the nursery is too large for the
  /// memory limit.
  Status advance(Budget& budget);
  Status status() const;

  /// For threads, in place of `advance`: up to `threads` jobs that may run at the same time.
  std::vector<work::ThreadJob> fork_jobs(std::size_t threads);
  /// Combines what the jobs of `fork_jobs` did, once all have stopped. `work` is the units of
  /// `Budget` that the first job used.
  void join_jobs(std::int64_t work);

  /// The search that lowers the upper bound, so that a caller can steal its branches between calls
  /// of `advance`. Null if the nursery is too large to have one.
  UpperBoundSearch* bound_search();

  /// The number of lizards in the best placement so far, the given ones included.
  std::uint32_t lizards() const;
  std::uint32_t upper_bound() const;
  std::uint64_t nodes() const;
  Maximum result() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sightline::lizards
