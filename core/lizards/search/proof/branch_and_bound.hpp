#pragma once

// Branch and bound (Land and Doig, 1960) for the question "do so many lizards fit?": is there an
// independent set of that size? Each node closes dominated vertices and puts a lizard on every
// isolated one. What remains either falls into connected components, which are solved one at a
// time, or is branched on. The stack is explicit, so that the search can pause and share out work.

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "core/lizards/search/interface/search.hpp"
#include "core/lizards/search/proof/branching.hpp"

namespace sightline::lizards {

class BranchAndBound {
 public:
  BranchAndBound(Subproblem problem, int lizards);

  Status advance(Budget& budget);
  /// Visits one node.
  void step(Budget& budget);
  Status status() const { return status_; }

  /// Once solved: at least as many as were asked for.
  const std::vector<Square>& lizards() const { return lizards_; }
  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t bytes() const;

  /// Work stealing: gives up the oldest untried branch, if there is one that stands alone. The
  /// answer is then "solved" if either search says so, and "impossible" only if both do.
  std::optional<BranchAndBound> split_off();
  bool can_split_off() const {
    return !stack_.empty() && std::holds_alternative<Alternative>(stack_.front());
  }
  /// Of a search that was just split off: its lizards, and the cells that are open beside them.
  std::vector<Square> cells() const;

 private:
  /// A branch, and the lizards that it must take.
  struct Goal {
    Branch branch;
    int needed = 0;
  };
  /// The side of a branching that is still to try.
  struct Alternative {
    Goal goal;
    std::size_t placed;
  };
  /// Parts that cannot see each other. All but the last are solved exactly, by asking for their
  /// bound and lowering it until it is met; the last needs only to make up the rest.
  struct Parts {
    std::vector<Subproblem> parts;  ///< The one being solved is last.
    std::vector<int> bounds;
    int needed;
    std::size_t placed;
  };

  explicit BranchAndBound(Goal goal) : goal_(std::move(goal)) {}
  static Goal goal_for(Subproblem problem, int needed);

  void take_isolated_vertices(std::vector<Subproblem>& parts);
  bool start_next_part();
  void succeed();
  void fail();

  Goal goal_;
  std::vector<std::variant<Alternative, Parts>> stack_;
  std::vector<Square> lizards_;
  Brancher brancher_;
  Status status_ = Status::Running;
  std::uint64_t nodes_ = 0;
};

}  // namespace sightline::lizards
