#pragma once

// Brings the upper bound down to the truth. The nursery is reduced and cut into parts; each part
// gets a first bound; then, smallest part first, branch and bound is asked "do that many fit?" and
// every "no" lowers the bound by one. Each question costs many times the one before, so the earlier
// ones are nearly free, and a run that is cut short still has a bound to show.

#include <cstdint>
#include <vector>

#include "core/lizards/search/bounds/tightening.hpp"
#include "core/lizards/search/proof/branch_and_bound.hpp"

namespace sightline::lizards {

class Descent {
 public:
  Descent(const Subproblem& whole, std::uint64_t memory_limit_bytes, Budget& budget);

  /// What listing and reducing a nursery takes.
  static std::uint64_t bytes_for(const Segments& segments) {
    return std::uint64_t{200} * segments.cells();
  }

  /// One step: a round of tightening, or a node of branch and bound.
  void step(Budget& budget);
  /// True when every part is settled, or too large to work on.
  bool finished() const { return current_ == parts_.size(); }

  std::uint32_t upper_bound() const { return upper_bound_; }
  /// The size of `placement()`.
  std::uint32_t lower_bound() const { return lower_bound_; }
  std::vector<Square> placement() const;
  std::uint64_t nodes() const;

  /// The spots that the reduction closed.
  const std::vector<Square>& dominated() const { return dominated_; }

  /// Keeps the lizards of a safe board in each part where they beat the best so far.
  void offer(const Nursery& board);

  /// Spreads the current question over as many as `hands` searches. They may be advanced on
  /// different threads; call `collect` afterwards.
  std::vector<BranchAndBound>& spread(std::size_t hands);
  bool can_spread() const { return !team_.empty() && team_.front().can_give_away(); }
  void collect();

 private:
  struct Part {
    Subproblem problem;
    std::uint32_t upper_bound = 0;
    std::vector<Square> best;

    bool settled() const { return best.size() >= upper_bound; }
  };

  bool can_work_on(const Part& part) const;
  void move_on();
  void lower(Part& part, std::uint32_t upper_bound);
  void keep(Part& part, std::vector<Square> lizards);
  void disband();

  std::uint64_t memory_limit_bytes_;
  std::vector<Square> dominated_;
  std::vector<Part> parts_;
  std::size_t current_ = 0;
  bool branching_ = false;  ///< All the parts have their first bound.
  Tightening tightening_;
  std::vector<BranchAndBound> team_;
  std::uint32_t upper_bound_ = 0;
  std::uint32_t lower_bound_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace sightline::lizards
