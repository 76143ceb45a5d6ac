#pragma once

// Brings the upper bound down to the maximum, by linear search from above. The nursery is reduced
// by domination and cut into its connected components, or parts. Each part gets a rough root bound.
// Then, smallest part first, branch and bound is asked "do that many fit?", and every "no" lowers
// the bound by one. Each question costs many times the one before, so the earlier ones are nearly
// free, and a run that is cut short still has a bound to show.
//
// Before the long questions, a part with rooms is bounded by those. If a short trial of branch and
// bound does not settle it, its root bound is improved with blossoms.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/bounds/domination.hpp"
#include "core/lizards/bounds/rooms.hpp"
#include "core/lizards/bounds/tightening.hpp"
#include "core/lizards/optimise/branch_and_bound.hpp"

namespace sightline::lizards {

class UpperBoundSearch {
 public:
  struct Part {
    Subproblem problem;
    std::uint32_t upper_bound = 0;
    std::vector<Square> incumbent;  ///< The largest placement known in it.
    FloorPlan rooms{};              ///< The rooms that lowered its bound, if any did.

    bool settled() const { return incumbent.size() >= upper_bound; }
  };

  enum class Aim : std::uint8_t {
    Maximum,  ///< Settle every part.
    /// Prepare a written proof: give every part its best root bound first, and then settle all but
    /// the largest. That one is left to the proof writer, which would have to search it again.
    Proof,
  };

  UpperBoundSearch(const Subproblem& whole, Aim aim, std::uint64_t memory_limit_bytes,
                   Budget& budget);

  /// Takes a round of tightening, or visits a node of branch and bound. It must not be `finished`
  /// or `waiting`.
  void step(Budget& budget);
  /// True when every part is settled, or too large to work on.
  bool finished() const { return current_ == parts_.size(); }

  std::uint32_t upper_bound() const { return upper_bound_; }
  /// The size of `placement()`.
  std::uint32_t lower_bound() const { return lower_bound_; }
  /// The incumbents of all the parts.
  std::vector<Square> placement() const;
  std::uint64_t nodes() const { return nodes_ + (search_ ? search_->nodes() : 0); }
  std::uint64_t peak_bytes() const { return bytes_of_parts_ + peak_bytes_of_work_; }

  /// The vertices that the reduction closed, in order.
  const std::vector<Domination>& dominations() const { return dominations_; }
  /// The part that the next step works on. There is none once finished.
  const Part& current_part() const { return parts_[current_]; }
  /// All the parts, smallest first.
  std::vector<Part> parts() && { return std::move(parts_); }

  /// Takes the lizards of a safe board as the incumbent of each part where they are more.
  void offer(const Nursery& board);

  // Work stealing. Another thread, or another worker of the page, takes an untried branch of the
  // current question. It reports a placement through `offer`, and a "no" through
  // `branches_refuted`.

  /// A number that differs for every question that branch and bound is asked. Once it has changed,
  /// the branches that were stolen before no longer matter.
  std::uint64_t question() const { return (std::uint64_t{current_} << 32) | upper_bound_; }
  bool has_branch_to_steal() const {
    return stage_ == Stage::Search && search_ && search_->can_split_off();
  }
  std::optional<BranchAndBound> steal();
  /// This many of the stolen branches have no placement, leaving aside what was given to `adopt`.
  void branches_refuted(std::uint32_t count);
  /// True if all that is left of the question has been stolen.
  bool waiting() const { return !search_ && stolen_ > 0; }
  /// Ends the waiting, with a stolen branch or a piece of one.
  void adopt(BranchAndBound search) { search_ = std::move(search); }
  /// Leaves the current part unsettled, as when its branches need too much memory.
  void next_part();

 private:
  /// Each pass goes through the parts, smallest first.
  enum class Pass : std::uint8_t {
    RoughRoots,    ///< Only `Stage::Root`.
    Thorough,      ///< From `Stage::Rooms` on. For a proof it leaves out branch and bound.
    SmallerParts,  ///< For a proof: only `Stage::Search`, on all parts but the largest.
  };
  /// What is being done to the current part.
  enum class Stage : std::uint8_t { Root, Rooms, Trial, Blossoms, Search };

  bool may_branch() const { return aim_ == Aim::Maximum || pass_ == Pass::SmallerParts; }
  bool can_work_on(const Part& part) const;
  void find_part_to_work_on();
  void tighten_root(Budget& budget);
  void tighten_room(Budget& budget);
  void branch(Budget& budget);
  void conclude_if_answered();
  void lower(Part& part, std::uint32_t upper_bound);
  void keep(Part& part, std::vector<Square> lizards);
  void end_search();

  Aim aim_;
  std::uint64_t memory_limit_bytes_;
  std::vector<Domination> dominations_;
  std::vector<Part> parts_;
  Pass pass_ = Pass::RoughRoots;
  std::size_t current_ = 0;
  Stage stage_ = Stage::Root;

  std::optional<Tightening> tightening_;
  std::optional<std::vector<FloorPlan>> plans_;  ///< Those still to bound, the next one last.
  std::size_t room_ = 0;                         ///< The next room to bound in that plan.
  std::uint64_t trial_nodes_ = 0;
  std::optional<BranchAndBound> search_;
  std::uint32_t stolen_ = 0;  ///< Branches of the current question that are not yet refuted.

  std::uint32_t upper_bound_ = 0;
  std::uint32_t lower_bound_ = 0;
  std::uint64_t nodes_ = 0;  ///< Of the searches that have ended.
  std::uint64_t bytes_of_parts_ = 0;
  std::uint64_t peak_bytes_of_work_ = 0;
};

}  // namespace sightline::lizards
