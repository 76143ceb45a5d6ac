#pragma once

// Brings the upper bound down to the maximum, by linear search from above. The nursery is reduced
// by domination and cut into its connected components, or parts. Each part gets a rough root bound.
// Then, smallest part first, branch and bound is asked "do that many fit?", and every "no" lowers
// the bound by one. Each question costs many times the one before, so the earlier ones are nearly
// free, and a run that is cut short still has a bound to show. A part with rooms is first bounded
// by those, and one that a trial of some nodes does not settle has its root bound deepened, with
// blossoms.

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/lizards/search/bounds/domination.hpp"
#include "core/lizards/search/bounds/rooms.hpp"
#include "core/lizards/search/bounds/tightening.hpp"
#include "core/lizards/search/proof/branch_and_bound.hpp"
#include "core/lizards/search/proof/loan.hpp"

namespace sightline::lizards {

class UpperBoundSearch {
 public:
  struct Part {
    Subproblem problem;
    std::uint32_t upper_bound = 0;
    std::vector<Square> incumbent;  ///< The largest placement known in it.
    FloorPlan rooms{};              ///< Kept if they have lowered its bound.

    bool settled() const { return incumbent.size() >= upper_bound; }
  };

  UpperBoundSearch(const Subproblem& whole, std::uint64_t memory_limit_bytes, Budget& budget);

  /// For a written proof: deepens the root bound of every part, and never branches.
  void stop_at_roots() { branches_ = false; }

  /// One step: a round of tightening, or a node of branch and bound.
  void step(Budget& budget);
  /// True when every part is settled, or too large to work on.
  bool finished() const { return current_ == parts_.size(); }

  /// True once every part has its root bound.
  bool branching() const { return stage_ != Stage::Roots; }

  std::uint32_t upper_bound() const { return upper_bound_; }
  /// The size of `placement()`.
  std::uint32_t lower_bound() const { return lower_bound_; }
  std::vector<Square> placement() const;
  std::uint64_t nodes() const;
  std::uint64_t peak_bytes() const { return bytes_of_parts_ + peak_bytes_of_work_; }

  /// What the reduction closed, in order.
  const std::vector<Domination>& dominations() const { return dominations_; }
  /// The one that the next step works on. Not once finished.
  const Part& current_part() const { return parts_[current_]; }
  /// Smallest first.
  std::vector<Part> parts() && { return std::move(parts_); }

  /// Keeps the lizards of a safe board in each part where they beat its incumbent.
  void offer(const Nursery& board);

  /// Shares out the current question over as many as `threads` searches. They may be advanced on
  /// different threads; call `collect` afterwards.
  std::vector<BranchAndBound>& share_out(std::size_t threads);
  bool can_share_out() const {
    return stage_ == Stage::Search && !workers_.empty() && workers_.front().can_split_off();
  }
  void collect();

  // The same for searches in another address space. A placement comes back through `offer`.

  /// Differs for every question that branch and bound is asked.
  std::uint64_t question() const { return (std::uint64_t{current_} << 32) | upper_bound_; }
  /// Gives up a branch, if one stands alone. The question stays open until it is repaid.
  std::optional<Loan> lend();
  /// So many loans of the current question are refuted, but for what was taken back.
  void repay(std::uint32_t loans);
  /// Whether all that is left of the question is on loan. It must not be stepped then.
  bool waiting() const { return workers_.empty() && loans_ > 0; }
  /// Ends the waiting with a branch of one of the loans.
  void take_back(BranchAndBound search) { workers_.push_back(std::move(search)); }

 private:
  /// All parts go through the first together, and then one by one through the others.
  enum class Stage : std::uint8_t { Roots, Rooms, Trial, Blossoms, Search };

  void tighten_room(Budget& budget);
  void next_part();
  bool can_work_on(const Part& part) const;
  void move_on();
  void lower(Part& part, std::uint32_t upper_bound);
  void keep(Part& part, std::vector<Square> lizards);
  void drop_workers();
  void conclude(bool out_of_memory);

  std::uint64_t memory_limit_bytes_;
  std::vector<Domination> dominations_;
  std::vector<Part> parts_;
  std::size_t current_ = 0;
  Stage stage_ = Stage::Roots;
  bool branches_ = true;
  std::uint64_t trial_nodes_ = 0;
  std::optional<std::vector<FloorPlan>> plans_;  ///< Still to bound, the next one last.
  std::size_t room_ = 0;
  std::optional<Tightening> tightening_;
  std::vector<BranchAndBound> workers_;
  std::uint32_t loans_ = 0;
  std::uint32_t upper_bound_ = 0;
  std::uint32_t lower_bound_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t bytes_of_parts_ = 0;
  std::uint64_t peak_bytes_of_work_ = 0;
};

}  // namespace sightline::lizards
