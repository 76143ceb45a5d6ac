#pragma once

// Counts the placements in one connected part of a nursery, for each number of lizards in a range.
// The part is divided into openings, which threads take one by one. The rest of each placement is
// counted by cached backtracking, unless it fills every segment of a direction on open ground. Then
// the row sweep is faster where few cells are closed, and exact cover where many are.

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/enumerate/cached_backtracking.hpp"
#include "core/lizards/enumerate/coefficient.hpp"
#include "core/lizards/enumerate/openings.hpp"
#include "core/lizards/enumerate/row_sweep.hpp"
#include "core/lizards/search/exact_cover.hpp"

namespace sightline::lizards {

class PartCounter {
 public:
  /// Counts from `fewest` lizards, at least 1, up to `most`. `part` must outlive this object.
  /// `cache_bytes` is for the caches of all threads together.
  PartCounter(const Subproblem& part, std::uint32_t fewest, std::uint32_t most,
              std::uint64_t cache_bytes);

  /// Up to `threads` jobs that may run at the same time.
  std::vector<work::ThreadJob> fork_jobs(std::size_t threads);
  bool finished() const;
  /// Once finished: the placements for each number of lizards. It is 1 for none, and 0 for any
  /// other number under `fewest`.
  Polynomial counts() const;
  std::uint64_t nodes() const;

 private:
  /// `ExactCover`, with the member functions that the other two ways of counting have.
  class CoverCount {
   public:
    CoverCount(const Subproblem& part, std::uint32_t lizards) : cover_(part, lizards) {}

    void start(const OpenVertices& open, std::uint32_t lizards);
    work::Status advance(Budget& budget);
    BigCount result() const { return placements_; }
    std::uint64_t nodes() const { return nodes_; }

   private:
    ExactCover cover_;
    std::uint64_t placements_ = 0;
    std::uint64_t nodes_ = 0;
  };

  /// How the placements are counted that fill every segment of the board's direction.
  enum class Filling : std::uint8_t { Cached, Swept, Covered };

  /// What one thread needs to count its share, and its counts so far.
  struct Worker {
    Worker(const BitBoard& board, std::uint64_t cache_bytes, std::uint32_t most_lizards)
        : search(board, cache_bytes), counts(most_lizards + 1) {}

    CachedBacktracking search;
    Polynomial counts;
    std::optional<RowSweep> sweep;
    std::optional<CoverCount> cover;
    /// The number of lizards whose placements are being counted, or 0 if the worker is idle.
    std::uint32_t lizards = 0;
    /// The count under way is multiplied by this: the number of symmetric images of its first
    /// lizards. See `Opening::images`.
    std::uint32_t images = 0;
  };

  Filling choose_filling() const;
  std::uint64_t task_count() const {
    return std::uint64_t{openings_.all().size()} * (most_ + 1 - fewest_);
  }
  /// Calls `use` with the worker's way of counting placements of `worker.lizards` lizards.
  template <typename Use>
  void with_search(Worker& worker, Use use) const;
  bool work_on(Worker& worker, Budget& budget);
  void start_task(Worker& worker, std::uint64_t task) const;

  const Subproblem* part_;
  BitBoard board_;
  std::uint32_t most_;
  std::uint32_t fewest_;
  std::uint64_t cache_bytes_;
  Filling filling_;
  Openings openings_;
  std::atomic<std::uint64_t> next_task_ = 0;
  std::vector<Worker> workers_;
};

}  // namespace sightline::lizards
