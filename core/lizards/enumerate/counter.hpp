#pragma once

// Counts the placements of p lizards: one coefficient of the independence polynomial. Parts of the
// nursery that cannot see each other are counted apart, for each number of lizards that they might
// hold, and their polynomials are multiplied. A part is divided into openings, and the rest of each
// placement is counted by the row sweep where that applies, and otherwise by cached backtracking.

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/enumerate/cached_backtracking.hpp"
#include "core/lizards/enumerate/openings.hpp"
#include "core/lizards/enumerate/row_sweep.hpp"
#include "core/lizards/optimise/prover.hpp"

namespace sightline::lizards {

class Counter {
 public:
  Counter(const Nursery& nursery, std::uint32_t lizards, std::uint64_t memory_limit_bytes);

  /// Ends as Solved with the count, which may be 0, or as Unknown at the memory limit.
  work::Status advance(Budget& budget);
  work::Status status() const;

  /// For threads, in place of `advance`: up to `threads` jobs that may run at the same time.
  std::vector<work::ThreadJob> fork_jobs(std::size_t threads);
  /// Combines what the jobs of `fork_jobs` did, once all have stopped. `work` is the units of
  /// `Budget` that the first job used.
  void join_jobs(std::int64_t work);

  /// The count, once the status is Solved.
  const std::optional<BigCount>& answer() const { return answer_; }
  std::uint64_t nodes() const;

 private:
  /// The number of placements, for each number of lizards from 0.
  using Polynomial = std::vector<BigCount>;

  /// What one thread needs to count its share of the current connected component, and its counts so
  /// far.
  struct Worker {
    CachedBacktracking search;
    std::optional<RowSweep> sweep;
    Polynomial counts;
    /// The number of lizards whose placements are being counted, or 0 if the worker is idle.
    std::uint32_t lizards = 0;
    /// The count under way is multiplied by this: the number of symmetric images of its first
    /// lizards. See `Opening::images`.
    std::uint32_t images = 0;
  };

  bool finished() const { return answer_.has_value() || out_of_memory_; }
  std::uint64_t task_count() const {
    return std::uint64_t{openings_->all().size()} * (most_ + 1 - fewest_);
  }
  bool sweeps(std::uint32_t lizards) const { return lizards == swept_lizards_; }
  bool count_directly(const Segments& segments);
  void begin_part();
  bool work_on(Worker& worker, Budget& budget);
  void start_task(Worker& worker, std::uint64_t task) const;
  void end_part();
  void multiply(const Polynomial& counts);

  std::uint32_t wanted_ = 0;
  std::uint64_t memory_limit_bytes_;
  std::optional<Prover> prover_;
  /// The units of `Budget` that the prover, which may show that the count is 0, gets at the next
  /// `fork_jobs`. It grows with the work of counting, and is negative after the prover overspends.
  std::int64_t prover_owed_ = 0;
  /// The connected components that are still to count, the current one last.
  std::vector<Subproblem> parts_;
  std::vector<std::uint32_t> room_;  ///< For each of `parts_`, an upper bound on its lizards.
  std::uint64_t total_room_ = 0;

  std::optional<BitBoard> board_;
  std::optional<Openings> openings_;
  /// `RowSweep` counts the current part's placements of this many lizards, one in each segment. It
  /// is 0 if `RowSweep` is not used.
  std::uint32_t swept_lizards_ = 0;
  std::uint32_t fewest_ = 0;  ///< The fewest lizards that the current part may have to hold.
  std::uint32_t most_ = 0;    ///< The most lizards that the current part may have to hold.
  std::atomic<std::uint64_t> next_task_ = 0;
  std::vector<Worker> workers_;

  Polynomial product_{BigCount(1)};
  std::uint64_t nodes_ = 0;
  std::optional<BigCount> answer_;
  bool out_of_memory_ = false;
};

}  // namespace sightline::lizards
