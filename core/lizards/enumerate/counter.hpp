#pragma once

// Counts the placements of p lizards: one coefficient of the independence polynomial. Parts of the
// nursery that cannot see each other are counted apart, for each number of lizards that they might
// hold, and their polynomials are multiplied.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/board/reduction.hpp"
#include "core/lizards/enumerate/part_counter.hpp"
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
  /// A connected component that is still to count.
  struct Uncounted {
    Subproblem problem;
    std::uint32_t copies = 1;
    std::uint32_t room = 0;  ///< An upper bound on the lizards of one copy.
  };

  bool finished() const { return answer_.has_value() || out_of_memory_; }
  void list_parts(const Segments& segments, const FirstCopies* first_copies, bool is_crowded);
  void begin_part();
  void end_part();

  std::uint32_t wanted_ = 0;
  std::uint64_t memory_limit_bytes_;
  std::optional<Prover> prover_;
  /// The units of `Budget` that the prover, which may show that the count is 0, gets at the next
  /// `fork_jobs`. It grows with the work of counting, and is negative after the prover overspends.
  std::int64_t prover_owed_ = 0;
  std::vector<Uncounted> parts_;  ///< The current one last.
  std::uint64_t total_room_ = 0;
  std::optional<PartCounter> current_;
  std::vector<Factor> counted_;
  /// Once every part is counted: the product of `counted_`.
  std::optional<Coefficient> product_;

  std::uint64_t nodes_ = 0;
  std::optional<BigCount> answer_;
  bool out_of_memory_ = false;
};

}  // namespace sightline::lizards
