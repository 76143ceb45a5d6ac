#pragma once

// Branch and bound (Land and Doig, 1960) for the question "do this many lizards fit?": is there an
// independent set of that size? Each node closes dominated vertices and puts a lizard on every
// isolated one. What remains either falls into connected components, which are solved one at a
// time, or is branched on. The stack is explicit, so that the search can pause and give away work.
//
// An observer can write down a "no" as a proof. What it has been told cannot be taken back, so it
// must hear only of nodes that fail. But to learn how many lizards a component holds, the search
// asks questions that may end in "yes". It asks those in silence, and then refutes one more than
// each component's maximum again for the observer.

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/optimise/branching.hpp"

namespace sightline::lizards {

class BranchAndBound {
 public:
  BranchAndBound(Subproblem problem, int lizards);

  work::Status advance(Budget& budget);
  /// Visits one node. An observer must be given at every step or at none.
  void step(Budget& budget, ProofObserver* observer = nullptr);

  work::Status status() const { return status_; }
  /// Once solved: the placement, which may have more lizards than were asked for.
  const std::vector<Square>& lizards() const { return lizards_; }
  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t bytes() const;

  /// For work stealing: gives away the oldest untried branch, unless that lies inside a component.
  /// The answer is then "solved" if either search says so, and "impossible" only if both do.
  std::optional<BranchAndBound> split_off();
  bool can_split_off() const {
    return !stack_.empty() && std::holds_alternative<Alternative>(stack_.front());
  }
  /// For a search that `split_off` has just returned: the cells of its lizards, and the cells that
  /// are still open. Another worker can search the same branch from these cells alone.
  std::vector<Square> cells() const;

 private:
  /// A branch to search, and the number of lizards that must be placed in it.
  struct Goal {
    Branch branch;
    int needed = 0;
    /// True for a connected component that is searched again, so that the observer hears why
    /// `needed` lizards do not fit in it.
    bool is_part = false;
  };
  /// A goal to turn to if the current one fails.
  struct Alternative {
    Goal goal;
    std::size_t placed;  ///< The size to which `lizards_` is cut back before `goal` is tried.
  };
  /// Connected components, which cannot see each other, the largest first. They are solved from the
  /// back. Each but `parts.front()` is solved exactly, by asking for its upper bound and lowering
  /// that until it is met. `parts.front()` need only hold the lizards still missing.
  struct Parts {
    /// The components still to solve. `parts.back()` is the one being solved.
    std::vector<Subproblem> parts;
    std::vector<int> bounds;  ///< An upper bound for each of `parts`.
    int needed;               ///< The lizards that `parts` must hold between them.
    std::size_t placed;       ///< The size of `lizards_` before the current part was started.
    bool is_observed;         ///< The observer was told of the node that fell into these parts.
    /// For each solved part, the goal of one lizard more than it holds. These are searched again,
    /// so that the observer hears why they fail.
    std::vector<Goal> to_refute{};
  };

  explicit BranchAndBound(Goal goal) : goal_(std::move(goal)) {}
  static Goal goal_for(Subproblem problem, int needed);

  void take_isolated_vertices(std::vector<Subproblem>& parts);
  bool is_solving_parts() const;
  bool start_next_part();
  void push_refutations(Parts parts);
  void succeed();
  void backtrack();

  Goal goal_;
  std::vector<std::variant<Alternative, Parts>> stack_;
  std::vector<Square> lizards_;
  Brancher brancher_;
  work::Status status_ = work::Status::Running;
  std::uint64_t nodes_ = 0;
};

}  // namespace sightline::lizards
