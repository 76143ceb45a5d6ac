#pragma once

// Branch and bound for a question whose answer is known to be "no", written down step by step.
//
// Text that has been handed on cannot be taken back, so every node that is written must fail.
// Where the cells fall into parts, the search has to learn how many lizards the smaller parts hold,
// and some of those questions end in "yes". A silent `BranchAndBound` answers them first.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/search/bounds/rooms.hpp"
#include "core/lizards/search/proof/branch_and_bound.hpp"

namespace sightline::lizards {

class Refutation {
 public:
  /// A connected component, and what is known of its maximum.
  struct Part {
    Subproblem problem;
    int least = 0;
    int most = 0;
    FloorPlan rooms{};  ///< If any, all its vertices, with weights of their own.
  };

  /// Shows that `needed` lizards do not fit in `parts`, which come smallest first.
  Refutation(std::vector<Part> parts, int needed, std::uint64_t memory_limit_bytes);

  /// Visits one node. Impossible once the proof is complete, Solved if the lizards do fit, and
  /// Unknown if memory runs out.
  Status step(ProofSteps& steps, Budget& budget);

 private:
  /// A branch in which `needed` lizards must be shown not to fit.
  struct Goal {
    Branch branch;
    int needed = 0;
    FloorPlan rooms{};
  };
  /// Parts whose upper bounds still add up to `needed` or more.
  struct Split {
    std::vector<Part> parts;
    int needed = 0;
    int excess = 0;           ///< The sum of the upper bounds, less `needed` - 1.
    std::size_t current = 0;  ///< The parts before this one are solved exactly.
    std::optional<BranchAndBound> question;
  };

  Status expand(ProofSteps& steps, Budget& budget);
  Status begin_split(std::vector<Part> parts, int needed);
  Status narrow_split(Budget& budget);
  Status end_split();
  void push_rooms(FloorPlan rooms, int needed);
  void push_part(Subproblem problem, int most, FloorPlan rooms = {});
  void push(Branch branch, int needed, FloorPlan rooms = {});

  std::vector<Goal> stack_;
  std::optional<Split> split_;
  Brancher brancher_;
  std::uint64_t bytes_ = 0;  ///< Of the subproblems on the stack.
  std::uint64_t memory_limit_bytes_;
  Status status_;
};

}  // namespace sightline::lizards
