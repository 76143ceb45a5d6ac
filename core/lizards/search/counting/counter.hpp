#pragma once

// Counts the placements of p lizards: one coefficient of the independence polynomial. Parts of the
// nursery that cannot see each other are counted apart, for each number of lizards that they might
// hold, and their polynomials are multiplied. A part is divided into openings, and the rest of each
// placement is counted by the row sweep where that applies, and otherwise by cached backtracking.

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/search/counting/cached_backtracking.hpp"
#include "core/lizards/search/counting/openings.hpp"
#include "core/lizards/search/counting/row_sweep.hpp"
#include "core/lizards/search/interface/fork_join.hpp"
#include "core/lizards/search/proof/prover.hpp"

namespace sightline::lizards {

class Counter final : public ForkJoin {
 public:
  Counter(const Nursery& nursery, std::uint32_t lizards, std::uint64_t memory_limit_bytes);

  bool finished() const override { return answer_.has_value() || out_of_memory_; }
  std::vector<Job> fork_jobs(std::size_t threads) override;
  void join_jobs(std::int64_t work) override;

  /// Nothing if it is unfinished, or ran out of memory.
  const std::optional<BigCount>& answer() const { return answer_; }
  std::uint64_t nodes() const;

 private:
  /// Counts by number of lizards.
  using Polynomial = std::vector<BigCount>;

  /// One thread's share of the current part.
  struct Worker {
    CachedBacktracking search;
    std::optional<RowSweep> sweep;
    Polynomial counts;
    std::uint32_t lizards = 0;  ///< Of the count under way, or 0.
    std::uint32_t images = 0;   ///< Of its opening.
  };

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
  std::int64_t prover_owed_ = 0;
  std::vector<Subproblem> parts_;    ///< Still to count, the current one last.
  std::vector<std::uint32_t> room_;  ///< For each, at most how many lizards it holds.
  std::uint64_t total_room_ = 0;

  std::optional<BitBoard> board_;
  std::optional<Openings> openings_;
  std::uint32_t swept_lizards_ = 0;  ///< The number that the row sweep counts, or 0.
  std::uint32_t fewest_ = 0;  ///< The numbers of lizards that the current part may have to hold.
  std::uint32_t most_ = 0;
  std::atomic<std::uint64_t> next_task_ = 0;
  std::vector<Worker> workers_;

  Polynomial product_{BigCount(1)};
  std::uint64_t nodes_ = 0;
  std::optional<BigCount> answer_;
  bool out_of_memory_ = false;
};

}  // namespace sightline::lizards
