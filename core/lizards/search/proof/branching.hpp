#pragma once

// Strong branching (Applegate, Bixby, Chvatal and Cook, 1995) with probing (Savelsbergh, 1994). The
// size of a proof depends above all on what it branches on. So eight vertices are probed, each with
// a lizard and without, in the sixteen lanes of the relaxation. A probe with one infeasible side
// fixes its vertex, and needs no branch. Otherwise the one that lowers both bounds most is taken.

#include <vector>

#include "core/lizards/search/bounds/relaxation.hpp"
#include "core/lizards/search/proof/candidates.hpp"
#include "core/lizards/search/proof/proof_steps.hpp"

namespace sightline::lizards {

/// A subproblem with some of its vertices closed since it was last compacted.
struct Branch {
  Subproblem problem;
  OpenVertices open;
  ProofSteps opening_steps;  ///< What a proof must say when it comes to this branch.
};

/// Serves all the nodes of one search, and learns from them.
class Brancher {
 public:
  /// None, one or two branches, the more hopeful last. If `lizards` lizards fit in `problem`, they
  /// fit in one of them. Each has a vertex closed. Every vertex of `problem` must have a neighbour.
  /// Writes the reasoning to `proof`, if given; the branches must then be refuted last to first.
  std::vector<Branch> branch(Subproblem problem, int lizards, Budget& budget,
                             ProofSteps* proof = nullptr);

 private:
  Relaxation relaxation_;
  Candidates candidates_;
  bool started_ = false;
};

}  // namespace sightline::lizards
