#pragma once

// Brings the upper bound down to the maximum, by linear search from above. The nursery is reduced
// by domination and cut into its connected components, or parts. Each part gets a rough root bound.
// Then, smallest part first, branch and bound is asked "do that many fit?", and every "no" lowers
// the bound by one. Each question costs many times the one before, so the earlier ones are nearly
// free, and a run that is cut short still has a bound to show.
//
// Before the long questions, a part with rooms is bounded by those. If a short trial of branch and
// bound does not settle it, a better floor plan is sought, and its root bound is improved with
// blossoms.

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/lizards/board/parts.hpp"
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
    std::vector<Square> incumbent;  ///< The largest placement known in this part.
    std::uint32_t copies = 1;  ///< How many times the part counts in the whole nursery's bounds.
    FloorPlan rooms{};         ///< The division into rooms that lowered `upper_bound`, if any did.

    bool settled() const { return incumbent.size() >= upper_bound; }
  };

  enum class Aim : std::uint8_t {
    Maximum,  ///< Find and prove the maximum of every connected component.
    /// Prepare a written proof: give every part its best root bound first, and then settle all but
    /// the largest. That one is left to the proof writer, which would have to search it again.
    Proof,
  };

  /// If `whole` has only the first copies of a nursery's parts, `copies` says how many each has.
  UpperBoundSearch(const Subproblem& whole, Aim aim, std::uint64_t memory_limit_bytes,
                   Budget& budget, const FirstCopies* copies = nullptr);

  /// Does one round of cutting planes, or visits one node of branch and bound. Do not call it while
  /// `finished()` or `waiting()`.
  void step(Budget& budget);
  /// True when every connected component has its maximum proved, or is too large to work on.
  bool finished() const { return current_ == parts_.size(); }

  std::uint32_t upper_bound() const { return upper_bound_; }
  /// The lizards of all the parts' incumbents together.
  std::uint32_t lower_bound() const { return lower_bound_; }
  std::uint64_t nodes() const { return nodes_ + (search_ ? search_->nodes() : 0); }
  std::uint64_t peak_bytes() const { return bytes_of_parts_ + peak_bytes_of_work_; }

  /// The cells that the domination rule closed at the start, in order.
  const std::vector<Domination>& dominations() const { return dominations_; }
  /// The connected component that the next step works on. Do not call it once `finished()`.
  const Part& current_part() const { return parts_[current_]; }
  /// All the parts, smallest first.
  const std::vector<Part>& parts() const& { return parts_; }
  std::vector<Part> parts() && { return std::move(parts_); }

  /// Offers a placement. Each connected component keeps the lizards that lie in it, if they are
  /// more than its best so far. Lizards on any other cell are ignored.
  void offer(std::span<const Square> lizards);

  // Work stealing. Another thread, or another worker of the page, takes an untried branch of the
  // current question. It reports a placement through `offer`, and a "no" through
  // `branches_refuted`.

  /// Names the question "do k lizards fit in this part?" that branch and bound is working on. The
  /// number differs for every question, and once it has changed, branches stolen before no longer
  /// matter.
  std::uint64_t question() const { return (std::uint64_t{current_} << 32) | upper_bound_; }
  bool has_branch_to_steal() const {
    return stage_ == Stage::Search && search_ && search_->can_split_off();
  }
  std::optional<BranchAndBound> steal();
  /// Reports that `count` of the branches that `steal` returned have no placement. A piece of them
  /// that was handed back through `adopt` need not be refuted yet, since this search now answers
  /// for it.
  void branches_refuted(std::uint32_t count);
  /// True if this search has run out of branches of its own, and waits to hear of those that were
  /// stolen.
  bool waiting() const { return !search_ && stolen_ > 0; }
  /// While `waiting()`, gives this search a stolen branch, or a piece of one, to work on itself.
  /// The branch still counts as stolen until `branches_refuted` reports it.
  void adopt(BranchAndBound search) { search_ = std::move(search); }
  /// Leaves the current part unsettled, as when its branches need too much memory.
  void next_part();

 private:
  /// Each pass goes through the parts, smallest first.
  enum class Pass : std::uint8_t {
    RoughRoots,  ///< Gives each part a first upper bound, by `Stage::Root` alone.
    /// Takes each part through the stages from `Stage::Rooms` on. With `Aim::Proof` it leaves out
    /// branch and bound.
    Thorough,
    SmallerParts,  ///< For a proof: only `Stage::Search`, on all parts but the largest.
  };
  /// What is being done to the current part. The stages come in this order.
  enum class Stage : std::uint8_t {
    Root,       ///< Lowering the part's upper bound with clique cuts, before any branching.
    Rooms,      ///< Bounding each room of the part by itself, and adding up. See bounds/rooms.hpp.
    Trial,      ///< A short run of branch and bound, which settles an easy part.
    Crossings,  ///< Choosing segments to set apart, and then bounding the rooms again.
    Blossoms,   ///< Lowering the part's upper bound further, with blossom cuts.
    Search      ///< Branch and bound, until the part's maximum is proved.
  };

  bool may_branch() const { return aim_ == Aim::Maximum || pass_ == Pass::SmallerParts; }
  bool can_work_on(const Part& part) const;
  void find_part_to_work_on();
  void tighten_root(Budget& budget);
  void plan_rooms(Budget& budget);
  void choose_crossings(Budget& budget);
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
  /// Each cell of the parts, in reading order, with the index of its part.
  std::vector<std::pair<Square, std::uint32_t>> part_of_;
  Pass pass_ = Pass::RoughRoots;
  std::size_t current_ = 0;
  Stage stage_ = Stage::Root;

  std::optional<Tightening> tightening_;
  std::optional<FloorPlanner> planner_;
  FloorPlan plan_;        ///< The division of the current part that is being bounded, if any is.
  std::size_t room_ = 0;  ///< The index in `plan_` of the next room to bound.
  std::uint64_t trial_nodes_ = 0;
  std::optional<BranchAndBound> search_;
  /// How many branches `steal` has given out for the current question that are not yet reported as
  /// refuted.
  std::uint32_t stolen_ = 0;

  std::uint32_t upper_bound_ = 0;
  std::uint32_t lower_bound_ = 0;
  std::uint64_t nodes_ = 0;  ///< The nodes visited by the searches that have ended.
  std::uint64_t bytes_of_parts_ = 0;
  std::uint64_t peak_bytes_of_work_ = 0;
};

}  // namespace sightline::lizards
