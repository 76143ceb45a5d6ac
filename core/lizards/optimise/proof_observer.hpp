#pragma once

#include <span>

#include "core/lizards/bounds/domination.hpp"
#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

/// Is told each step by which branch and bound rules out a placement, in the order in which a proof
/// must give them. docs/reference/proofs.md has the rule that each step must keep.
class ProofObserver {
 public:
  virtual ~ProofObserver() = default;

  /// These vertices were closed by the domination rule, in this order.
  virtual void dominate(std::span<const Domination> dominations) = 0;
  /// Starts the side of a branching in which `cell` has a lizard or, unless `with_lizard`, has
  /// none. The opposite side follows the `end` of this one.
  virtual void assume(Square cell, bool with_lizard) = 0;
  /// The steps up to the matching `end` show that `problem` holds at most `most` lizards. The steps
  /// after that are about the other open cells.
  virtual void part(const Subproblem& problem, int most) = 0;
  /// The cliques and blossoms of `problem`, with their dual weights, bound the open cells.
  virtual void cover(const Subproblem& problem) = 0;
  /// Reduced-cost fixing, with the weights of the latest call of `cover`, closes the vertices that
  /// are open in `before` and not in `after`.
  virtual void fix(const Subproblem& problem, const OpenVertices& before,
                   const OpenVertices& after) = 0;
  /// The bound from the latest call of `cover` is too low for the lizards needed, which finishes
  /// the innermost `assume` or `part`.
  virtual void end() = 0;
};

}  // namespace sightline::lizards
