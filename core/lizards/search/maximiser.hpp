#pragma once

#include <memory>

#include "core/lizards/search/interface/fork_join.hpp"
#include "core/lizards/search/interface/outcome.hpp"

namespace sightline::lizards {

class UpperBoundSearch;

/// Solves maximum independent set from both sides: annealing and the breakout method raise the
/// incumbent and branch and bound lowers the upper bound, until they meet. Any given lizards must
/// be safe from each other.
class Maximiser final : public ForkJoin {
 public:
  Maximiser(Nursery nursery, const SearchOptions& options);
  Maximiser(Maximiser&& other) noexcept;
  Maximiser& operator=(Maximiser&& other) noexcept;
  ~Maximiser() override;

  /// Returns `finished()`.
  bool advance(Budget& budget);

  /// True once the maximum is proved, or if the nursery is too large for the memory limit.
  bool finished() const override;

  /// For threads, in place of `advance`.
  std::vector<Job> fork_jobs(std::size_t threads) override;
  void join_jobs(std::int64_t work) override;

  /// For lending its branches, between calls of `advance`. Null if the nursery is too large for
  /// one.
  UpperBoundSearch* bound_search();

  std::uint32_t lizards() const;
  std::uint32_t upper_bound() const;
  std::uint64_t nodes() const;
  Maximum result() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sightline::lizards
