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
  /// Combines what the jobs did, once all have stopped. `work` is the budget that the first used.
  void join_jobs(std::int64_t work);

  /// The count, once the status is Solved.
  const std::optional<BigCount>& answer() const { return answer_; }
  std::uint64_t nodes() const;

 private:
  /// The number of placements, for each number of lizards from 0.
  using Polynomial = std::vector<BigCount>;

  /// One thread's share of the current part.
  struct Worker {
    CachedBacktracking search;
    std::optional<RowSweep> sweep;
    Polynomial counts;
    std::uint32_t lizards = 0;  ///< The lizards of the count under way, or 0 if none is.
    std::uint32_t images = 0;   ///< How many openings that count's opening stands for.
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
  std::int64_t prover_owed_ = 0;     ///< The work that the prover is due.
  std::vector<Subproblem> parts_;    ///< Still to count, the current one last.
  std::vector<std::uint32_t> room_;  ///< For each, at most how many lizards it holds.
  std::uint64_t total_room_ = 0;

  std::optional<BitBoard> board_;
  std::optional<Openings> openings_;
  std::uint32_t swept_lizards_ = 0;  ///< The number of lizards that the row sweep counts, or 0.
  std::uint32_t fewest_ = 0;         ///< The fewest lizards that the current part may have to hold.
  std::uint32_t most_ = 0;           ///< The most that it may have to hold.
  std::atomic<std::uint64_t> next_task_ = 0;
  std::vector<Worker> workers_;

  Polynomial product_{BigCount(1)};
  std::uint64_t nodes_ = 0;
  std::optional<BigCount> answer_;
  bool out_of_memory_ = false;
};

}  // namespace sightline::lizards
